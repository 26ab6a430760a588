// Package pgcluster runs a throw-away PostgreSQL server from the installed
// binaries, for tests and benchmarks. It listens on loopback only.
package pgcluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/jackc/pgx/v5"
)

// ErrMissing means that PostgreSQL is not installed.
var ErrMissing = errors.New("PostgreSQL's initdb is not installed")

// A Cluster is one server with its files.
type Cluster struct {
	Folder   string
	Port     int
	Password string // of the user rngdle

	binaries string
	settings string
}

// New makes and starts a cluster. settings are flags of postgres, such as "-c fsync=off".
func New(settings string) (*Cluster, error) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // Debian keeps it off the PATH
	if path, err := exec.LookPath("initdb"); err == nil {
		found = append(found, path)
	}
	if len(found) == 0 {
		return nil, ErrMissing
	}
	port, err := FreePort()
	if err != nil {
		return nil, err
	}
	c := &Cluster{Port: port, Password: rand.Text(), binaries: filepath.Dir(found[len(found)-1]), settings: settings}
	if c.Folder, err = os.MkdirTemp("", "rngdle-postgres-"); err != nil {
		return nil, err
	}
	if err := c.initialize(); err != nil {
		return nil, errors.Join(err, os.RemoveAll(c.Folder))
	}
	return c, nil
}

func (c *Cluster) initialize() error {
	if err := os.WriteFile(filepath.Join(c.Folder, "password"), []byte(c.Password), 0o600); err != nil {
		return err
	}
	if os.Geteuid() == 0 {
		if err := exec.Command("chown", "-R", "nobody", c.Folder).Run(); err != nil {
			return err
		}
	}
	if err := c.run("initdb", "--username=rngdle", "--pwfile=password", "--auth=scram-sha-256", "--no-sync", "--encoding=UTF8", "--locale=C"); err != nil {
		return err
	}
	return c.Start()
}

// FreePort returns a loopback port that nothing listens on.
func FreePort() (int, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return 0, err
	}
	return listener.Addr().(*net.TCPAddr).Port, listener.Close()
}

// Start starts the server again after Crash, and waits until it answers.
func (c *Cluster) Start() error {
	return c.run("pg_ctl", "start", "--log=log", "--options",
		"-h 127.0.0.1 -p "+strconv.Itoa(c.Port)+" -c unix_socket_directories= "+c.settings)
}

// Crash ends the server without a checkpoint.
func (c *Cluster) Crash() error { return c.run("pg_ctl", "stop", "--mode=immediate") }

// Close ends the server and deletes its files.
func (c *Cluster) Close() error { return errors.Join(c.Crash(), os.RemoveAll(c.Folder)) }

// URL returns the address of one of the cluster's databases.
func (c *Cluster) URL(database string) string {
	return fmt.Sprintf("postgres://rngdle:%s@127.0.0.1:%d/%s?sslmode=disable", c.Password, c.Port, database)
}

// Exec runs a statement that concerns the whole cluster, such as CREATE DATABASE.
func (c *Cluster) Exec(ctx context.Context, statement string) error {
	connection, err := pgx.Connect(ctx, c.URL("postgres"))
	if err != nil {
		return err
	}
	_, err = connection.Exec(ctx, statement)
	return errors.Join(err, connection.Close(ctx))
}

func (c *Cluster) run(program string, args ...string) error {
	line := slices.Concat([]string{filepath.Join(c.binaries, program), "--pgdata=data"}, args)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		line = slices.Concat([]string{"setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"}, line)
	}
	command := exec.Command(line[0], line[1:]...)
	command.Dir = c.Folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}
