//go:build unix

package main

import (
	"fmt"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

// A cost is what one run of a program took.
type cost struct{ seconds, userSeconds, systemSeconds, megabytes float64 }

func (c cost) String() string {
	return fmt.Sprintf("%6.2f s (%5.1f user, %5.1f system) %5.0f MB", c.seconds, c.userSeconds, c.systemSeconds, c.megabytes)
}

func measure(program string, args ...string) (cost, error) {
	command := exec.Command(program, args...)
	start := time.Now()
	if output, err := command.CombinedOutput(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	state := command.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which counts bytes
		peak *= 1024
	}
	return cost{time.Since(start).Seconds(), state.UserTime().Seconds(), state.SystemTime().Seconds(), peak / 1e6}, nil
}

// best returns the quickest round, with the most memory that any round took.
func best(run func(round int) (cost, error)) (quickest cost, err error) {
	for round := range *rounds {
		took, err := run(round)
		if err != nil {
			return cost{}, err
		}
		peak := max(took.megabytes, quickest.megabytes)
		if round == 0 || took.seconds < quickest.seconds {
			quickest = took
		}
		quickest.megabytes = peak
	}
	return quickest, nil
}
