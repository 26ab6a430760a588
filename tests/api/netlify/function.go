// Package netlify builds and runs the function as Netlify does, with a mock of
// the Lambda runtime API on loopback, for tests and benchmarks.
package netlify

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Build compiles the function of the repository at root, with the flags of
// Netlify's bundler, zip-it-and-ship-it.
func Build(root, binary string) error {
	command := exec.Command("go", "build", "-o", binary, "-ldflags", "-s -w", "-tags", "lambda.norpc", "-buildvcs=false")
	command.Dir, command.Stderr = filepath.Join(root, "functions", "api"), os.Stderr
	command.Env = append(os.Environ(), "CGO_ENABLED=0")
	return command.Run()
}

// A Function is one running instance. As a handler it plays Netlify's edge:
// each request becomes an event, and they take turns.
type Function struct {
	process *exec.Cmd
	runtime *httptest.Server
	turn    sync.Mutex
	events  chan []byte
	results chan []byte
}

// Start runs the binary with only the given environment.
func Start(binary string, environment ...string) (*Function, error) {
	f := &Function{process: exec.Command(binary), events: make(chan []byte, 1), results: make(chan []byte, 1)}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /2018-06-01/runtime/invocation/next", func(w http.ResponseWriter, r *http.Request) {
		select {
		case event := <-f.events:
			w.Header().Set("Lambda-Runtime-Aws-Request-Id", "1")
			w.Header().Set("Lambda-Runtime-Deadline-Ms", strconv.FormatInt(time.Now().Add(10*time.Second).UnixMilli(), 10))
			_, _ = w.Write(event) // a lost event shows as a timeout
		case <-r.Context().Done():
		}
	})
	mux.HandleFunc("POST /2018-06-01/runtime/invocation/1/{outcome}", func(w http.ResponseWriter, r *http.Request) {
		result, _ := io.ReadAll(r.Body) // a cut result shows as a bad one
		f.results <- result
		w.WriteHeader(http.StatusAccepted)
	})
	f.runtime = httptest.NewServer(mux)
	f.process.Env = append([]string{"AWS_LAMBDA_RUNTIME_API=" + f.runtime.Listener.Addr().String()}, environment...)
	if err := f.process.Start(); err != nil {
		f.runtime.Close()
		return nil, err
	}
	return f, nil
}

// Close ends the instance.
func (f *Function) Close() {
	_ = f.process.Process.Kill() // it may have ended by itself
	_ = f.process.Wait()
	f.runtime.Close()
}

type result struct {
	StatusCode        int
	MultiValueHeaders http.Header
	Body              string
}

func (f *Function) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	answer, err := f.invoke(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadGateway)
		return
	}
	maps.Copy(w.Header(), answer.MultiValueHeaders)
	w.WriteHeader(answer.StatusCode)
	_, _ = io.WriteString(w, answer.Body) // the client has gone
}

func (f *Function) invoke(r *http.Request) (answer result, err error) {
	event, err := eventOf(r)
	if err != nil {
		return answer, err
	}
	f.turn.Lock()
	defer f.turn.Unlock()
	f.events <- event
	select {
	case text := <-f.results:
		if json.Unmarshal(text, &answer) != nil || answer.StatusCode == 0 {
			return answer, fmt.Errorf("the function failed: %s", text)
		}
		return answer, nil
	case <-time.After(10 * time.Second):
		return answer, errors.New("the function timed out")
	}
}

// eventOf follows Netlify: the path from before the rewrite, header names in
// lower case, values split at commas, and the client's address in a header.
func eventOf(r *http.Request) ([]byte, error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return nil, err
	}
	client, _, _ := net.SplitHostPort(r.RemoteAddr)
	headers, query := map[string][]string{}, map[string][]string{}
	for name, values := range r.Header {
		headers[strings.ToLower(name)] = values
	}
	headers["host"], headers["x-forwarded-proto"], headers["x-nf-client-connection-ip"] = []string{r.Host}, []string{"https"}, []string{client}
	for name, values := range r.URL.Query() {
		query[name] = strings.Split(strings.Join(values, ","), ",")
	}
	joined := func(all map[string][]string) map[string]string {
		single := map[string]string{}
		for name, values := range all {
			single[name] = strings.Join(values, ", ")
		}
		return single
	}
	return json.Marshal(map[string]any{
		"httpMethod": r.Method, "path": r.URL.Path, "rawUrl": r.URL.String(), "rawQuery": r.URL.RawQuery,
		"headers": joined(headers), "multiValueHeaders": headers,
		"queryStringParameters": joined(query), "multiValueQueryStringParameters": query,
		"body": body, "isBase64Encoded": true,
	})
}
