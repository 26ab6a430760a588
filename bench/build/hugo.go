//go:build unix

package main

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"rngdle/generator/route"
	"rngdle/generator/site"
	"rngdle/generator/source"
)

const (
	baseURL   = "https://numbers.example.org/"
	hugoPages = 100_000
	// hugoFirst starts Hugo's pages among the six-digit numbers, where most pages are.
	hugoFirst = 500_000
)

//go:embed all:hugo
var hugoSite embed.FS

// readyMade replaces the number template, so that our own renderer writes down
// every value of a page, formatted. Hugo is left nothing to work out.
//
//go:embed values.html
var readyMade string

// measureHugo returns Hugo's pages per second.
func measureHugo(folder string) (float64, error) {
	version, err := exec.Command(*hugoBinary, "version").Output()
	if err != nil {
		return 0, fmt.Errorf("the benchmark needs Hugo; install it, or name it with -hugo: %w", err)
	}
	defer os.RemoveAll(folder)
	files, _ := fs.Sub(hugoSite, "hugo")
	if err := os.CopyFS(folder, files); err != nil {
		return 0, err
	}
	// Making the data takes the census. A child process would inherit its memory as its own peak.
	if _, err := measure(os.Args[0], "-hugo-data", folder); err != nil {
		return 0, err
	}
	out := filepath.Join(folder, "public")
	took, err := best(func(int) (cost, error) {
		if err := os.RemoveAll(out); err != nil {
			return cost{}, err
		}
		return measure(*hugoBinary, "--source", folder, "--baseURL", baseURL, "--minify", "--quiet")
	})
	if err != nil {
		return 0, err
	}
	rate := hugoPages / took.seconds
	name, _, _ := strings.Cut(string(version), "-")
	fmt.Printf("  %-18s %s  %6.0f pages/s, of %d\n", name, took, rate, hugoPages)
	return rate, nil
}

// writeHugoData writes a JSON file of ready-made values for each shard.
func writeHugoData(folder string) error {
	tree, err := source.Read(os.DirFS("."))
	if err != nil {
		return err
	}
	tree["templates/number.html"] = readyMade
	base, _ := route.ParseBase(baseURL)
	s, err := site.New(tree, site.Options{Base: base})
	if err != nil {
		return err
	}
	for shard := hugoFirst / route.ShardSize; shard < (hugoFirst+hugoPages)/route.ShardSize; shard++ {
		var pages []map[string]any
		for n := range route.Block(shard, route.ShardSize).All {
			text, err := s.Get(route.NumberPage(n))
			if err != nil {
				return err
			}
			pages = append(pages, parseValues(string(text)))
		}
		data, _ := json.Marshal(pages)
		if err := os.WriteFile(filepath.Join(folder, "assets", route.ShardName(shard)+".json"), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

// parseValues reads what values.html gives.
func parseValues(text string) map[string]any {
	values := map[string]any{}
	for item := range strings.SplitSeq(text, "¶") {
		name, value, _ := strings.Cut(strings.TrimSpace(item), "§")
		if name == "facts" || name == "badges" {
			rows, _ := values[name].([][]string)
			values[name] = append(rows, strings.Split(value, "§"))
		} else if name != "" {
			values[name] = value
		}
	}
	return values
}
