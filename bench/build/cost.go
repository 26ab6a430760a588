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
type cost struct {
	seconds, userSeconds, systemSeconds, megabytes float64

	syncedSeconds float64 // on a disk, until the last byte is written back
}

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
	return cost{seconds: time.Since(start).Seconds(), userSeconds: state.UserTime().Seconds(), systemSeconds: state.SystemTime().Seconds(), megabytes: peak / 1e6}, nil
}

// A contestant is one thing to measure, in a given round.
type contestant func(round int) (cost, error)

// race runs the contestants by turns, so that a noisy spell hits all alike. It
// returns each one's quickest round, with the most memory that any round took.
func race(contestants ...contestant) ([]cost, error) {
	best := make([]cost, len(contestants))
	for round := range *rounds {
		for i, run := range contestants {
			took, err := run(round)
			if err != nil {
				return nil, err
			}
			if round == 0 {
				best[i] = took
			}
			peak, synced := max(took.megabytes, best[i].megabytes), min(took.syncedSeconds, best[i].syncedSeconds)
			if took.seconds < best[i].seconds {
				best[i] = took
			}
			best[i].megabytes, best[i].syncedSeconds = peak, synced
		}
	}
	return best, nil
}
