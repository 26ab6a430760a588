//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"

	"rngdle/generator/rules"
)

// edits are changes to a site folder that no number page shows.
var edits = []struct{ name, file, text string }{
	{"the help", "content/en/help.md", "+++\ntitle = 'Help'\ndescription = 'Help'\n+++\n## Tiers {#tiers}\n\n## Score {#score}\n\nEdit %d.\n"},
	{"a colour", "templates/styles/theme.css", ":root { --brand: #ffc93%d; }\n"},
	{"a string", "content/en/strings/game.toml", "game.skip = 'Skip %d'\n"},
}

// compareInMemory lets each contestant write to site.
func compareInMemory(ram, site string, folders []*folder) error {
	if err := os.RemoveAll(site); err != nil {
		return err
	}
	counts, err := fastestWorkerCounts(site, folders)
	if err != nil {
		return err
	}
	// A virtual machine hands memory back to its host once it has been free for a few seconds,
	// and it is then slow to write to. So every contestant starts just as a whole site is deleted.
	afresh := func(write func() (cost, error)) contestant {
		return func(int) (cost, error) {
			if err := os.RemoveAll(site); err != nil {
				return cost{}, err
			}
			if _, err := writeBare(site, folders, counts[0]); err != nil {
				return cost{}, err
			}
			if err := os.RemoveAll(site); err != nil {
				return cost{}, err
			}
			return write()
		}
	}
	const bare, otherBare, packed, full, unchanged, firstEdit = 0, 1, 2, 3, 4, 5
	contestants := []contestant{
		bare:      afresh(func() (cost, error) { return writeBare(site, folders, counts[0]) }),
		otherBare: afresh(func() (cost, error) { return writeBare(site, folders, counts[1]) }),
		packed:    afresh(func() (cost, error) { return build(site, "--layout", "packed", "--lang", "en") }),
		full:      afresh(func() (cost, error) { return build(site) }),
		unchanged: func(int) (cost, error) { return build(site) },
	}
	for _, edit := range edits {
		contestants = append(contestants, func(round int) (cost, error) {
			// Each round starts from a default build, and its edits add up.
			folder := filepath.Join(ram, fmt.Sprint("site-", round))
			file := filepath.Join(folder, edit.file)
			if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
				return cost{}, err
			}
			if err := os.WriteFile(file, fmt.Appendf(nil, edit.text, round), 0o666); err != nil {
				return cost{}, err
			}
			return build(site, "--site", folder)
		})
	}
	before := len(contestants)
	if *older != "" {
		contestants = append(contestants, afresh(func() (cost, error) { return buildWith(*older, site) }))
	}
	version := ""
	if *hugoBinary != "" {
		var hugo func() (cost, error)
		if version, hugo, err = setUpHugo(filepath.Join(ram, "hugo")); err != nil {
			return err
		}
		contestants = append(contestants, afresh(hugo))
	}
	costs, err := race(contestants...)
	if err != nil {
		return err
	}

	bareSeconds := min(costs[bare].seconds, costs[otherBare].seconds)
	fmt.Printf("  %-18s %6.2f s\n", "bare loop", bareSeconds)
	fmt.Printf("  %-18s %s  %.2f × the bare loop (target: 2 or less)\n", "default build", costs[full], costs[full].seconds/bareSeconds)
	fmt.Printf("  %-18s %s  1/%.1f of that (target: 1/8 or less)\n", "  again, unchanged", costs[unchanged], costs[full].seconds/costs[unchanged].seconds)
	for i, edit := range edits {
		took := costs[firstEdit+i]
		fmt.Printf("  %-18s %s  1/%.1f of that (target: 1/4 or less)\n", "  edit "+edit.name, took, costs[full].seconds/took.seconds)
	}
	fmt.Printf("  %-18s %s\n", "packed, English", costs[packed])
	if *older != "" {
		fmt.Printf("  %-18s %s\n  default build: %.2f × its own CPU time\n", "the older binary", costs[before], costs[full].userSeconds/costs[before].userSeconds)
	}
	if version != "" {
		hugo := costs[len(costs)-1]
		timesHugo := func(ours cost) float64 { return (rules.Count / ours.seconds) / (float64(hugoPages()) / hugo.seconds) }
		fmt.Printf("  %-18s %s  %.0f pages/s, of %d\n", version, hugo, float64(hugoPages())/hugo.seconds, hugoPages())
		fmt.Printf("  default build: %.1f × Hugo (target: 30 or more); packed: %.1f × (target: 100 or more)\n", timesHugo(costs[full]), timesHugo(costs[packed]))
	}
	return nil
}
