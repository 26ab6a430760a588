// Package s3peer runs rclone as an S3 server on loopback, for tests and benchmarks.
package s3peer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
)

// The only credentials that a Peer accepts.
const (
	AccessKey = "peer-access-key"
	SecretKey = "peer-secret-key"
)

// Isolate gives this process and its children the peer's credentials and no others,
// so that neither a developer's account nor a machine's role can be reached.
func Isolate() error {
	var err error
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") || strings.HasPrefix(name, "RCLONE_") {
			err = errors.Join(err, os.Unsetenv(name))
		}
	}
	for name, value := range map[string]string{
		"AWS_ACCESS_KEY_ID": AccessKey, "AWS_SECRET_ACCESS_KEY": SecretKey, "AWS_EC2_METADATA_DISABLED": "true",
		"AWS_CONFIG_FILE": os.DevNull, "AWS_SHARED_CREDENTIALS_FILE": os.DevNull, "RCLONE_CONFIG": os.DevNull,
	} {
		err = errors.Join(err, os.Setenv(name, value))
	}
	return err
}

// Requirement names what Available looks for.
const Requirement = "rclone 1.65 or newer"

// Available reports whether the rclone on the PATH can serve S3. Debian 12's cannot.
var Available = sync.OnceValue(func() bool {
	help, err := exec.Command("rclone", "serve", "s3", "--help").Output()
	return err == nil && strings.Contains(string(help), "--auth-key")
})

// A Peer serves each folder in its root as a bucket.
type Peer struct {
	URL     string
	process *exec.Cmd
}

var announcement = regexp.MustCompile(`http://127\.0\.0\.1:\d+`)

// Start starts a peer on a free port.
func Start(root string) (*Peer, error) {
	process := exec.Command("rclone", "serve", "s3", root, "--addr", "127.0.0.1:0", "--auth-key", AccessKey+","+SecretKey)
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, err
	}
	lines, last := bufio.NewScanner(log), ""
	for lines.Scan() {
		last = lines.Text()
		if url := announcement.FindString(last); url != "" {
			go func() { _, _ = io.Copy(io.Discard, log) }() // or a full pipe would stop it
			return &Peer{url, process}, nil
		}
	}
	return nil, errors.Join(fmt.Errorf("rclone serve s3 did not start: %s", last), process.Wait())
}

// Stop ends the peer and returns what it has used.
func (p *Peer) Stop() *os.ProcessState {
	_ = p.process.Process.Kill() // it may have ended already
	_ = p.process.Wait()
	return p.process.ProcessState
}
