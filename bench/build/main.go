//go:build unix

// Command build measures rngdle build against Hugo on a RAM disk, and against a
// bare loop of writes on a real disk. docs/performance.md gives the method.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"rngdle/generator/rules"
)

var (
	binary     = flag.String("rngdle", "./rngdle", "the binary to measure")
	hugoBinary = flag.String("hugo", "hugo", "the Hugo binary; empty to measure the disk alone")
	ramFolder  = flag.String("ram", "/dev/shm", "a folder on a RAM disk, with 6 GB free")
	diskFolder = flag.String("disk", "dist", "a folder on a real disk, with 16 GB free for each round; empty to leave the disk out")
	rounds     = flag.Int("rounds", 2, "how often to run each measurement; the best counts")
	languages  = flag.String("lang", "en,de", "the languages of the files layout")
	hugoData   = flag.String("hugo-data", "", "only write Hugo's input into this site folder")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if *hugoData != "" {
		return writeHugoData(*hugoData)
	}
	ram, err := os.MkdirTemp(*ramFolder, "rngdle-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(ram)
	fmt.Printf("%d cores, best of %d\n", runtime.NumCPU(), *rounds)
	site := filepath.Join(ram, "public")
	if *hugoBinary == "" {
		_, err = build(site, "--lang", *languages)
	} else {
		fmt.Println("\nRAM disk")
		err = compareWithHugo(ram, site)
	}
	if err != nil || *diskFolder == "" {
		return err
	}
	fmt.Println("\nDisk")
	return compareWithBareLoop(site)
}

// compareWithHugo leaves a build of the files layout in site.
func compareWithHugo(ram, site string) error {
	version, hugo, err := setUpHugo(filepath.Join(ram, "hugo"))
	if err != nil {
		return err
	}
	layouts := []struct {
		name   string
		target int
		flags  []string
	}{
		{"packed, en", 40, []string{"--layout", "packed", "--lang", "en"}},
		{"files, " + *languages, 20, []string{"--lang", *languages}},
	}
	contestants := []contestant{hugo}
	for _, layout := range layouts {
		again := func(int) (cost, error) { return build(site, layout.flags...) }
		contestants = append(contestants, func(round int) (cost, error) {
			if err := os.RemoveAll(site); err != nil {
				return cost{}, err
			}
			return again(round)
		}, again)
	}
	costs, err := race(contestants...)
	if err != nil {
		return err
	}

	hugoRate := hugoPages / costs[0].seconds
	fmt.Printf("  %-18s %s  %6.0f pages/s, of %d\n", version, costs[0], hugoRate, hugoPages)
	for i, layout := range layouts {
		full, again := costs[1+2*i], costs[2+2*i]
		rate := rules.Count / full.seconds
		fmt.Printf("  %-18s %s  %6.0f pages/s  %.1f × Hugo (target: %d or more)\n", layout.name, full, rate, rate/hugoRate, layout.target)
		fmt.Printf("  %-18s %s  1/%.0f of the full build (target: 1/20 or less)\n", "  again, unchanged", again, full.seconds/again.seconds)
	}
	return nil
}

func compareWithBareLoop(site string) error {
	folders, err := listFolders(site)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(*diskFolder, 0o777); err != nil {
		return err
	}
	disk, err := os.MkdirTemp(*diskFolder, "bench-")
	if err != nil {
		return err
	}
	// Deleting slows the writes that follow, so all of it waits until the end.
	defer func() {
		fmt.Println("\nDeleting the files, which takes minutes.")
		removeAll(disk)
	}()
	counts, err := fastestWorkerCounts(disk, folders)
	if err != nil {
		return err
	}

	// Disks are noisy, so every round is shown.
	onDisk := func(name string, write func(out string) (cost, error)) contestant {
		return func(round int) (cost, error) {
			syscall.Sync()
			took, err := write(filepath.Join(disk, fmt.Sprint(name, "-", round)))
			start := time.Now()
			syscall.Sync()
			took.syncedSeconds = took.seconds + time.Since(start).Seconds()
			fmt.Printf("  %-18s %6.2f s, synced after %.2f s\n", fmt.Sprint(name, ", round ", round+1), took.seconds, took.syncedSeconds)
			return took, err
		}
	}
	bareWith := func(workers int) contestant {
		return onDisk(fmt.Sprint("bare-", workers), func(out string) (cost, error) { return writeBare(out, folders, workers) })
	}
	costs, err := race(bareWith(counts[0]),
		onDisk("build", func(out string) (cost, error) { return build(out, "--lang", *languages) }), bareWith(counts[1]))
	if err != nil {
		return err
	}
	ours, bare := costs[1], min(costs[0].seconds, costs[2].seconds)
	fmt.Printf("  %-18s %s  %.2f × the bare loop (target: 1.25 or less)\n", "files, "+*languages, ours, ours.seconds/bare)
	fmt.Printf("  %-18s %6.2f s  %.2f × the bare loop\n", "  until synced", ours.syncedSeconds,
		ours.syncedSeconds/min(costs[0].syncedSeconds, costs[2].syncedSeconds))
	return nil
}

func build(out string, flags ...string) (cost, error) {
	return measure(*binary, append([]string{"build", "--base-url", baseURL, "--out", out}, flags...)...)
}
