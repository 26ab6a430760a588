package site

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"rngdle/generator/census"
	"rngdle/generator/route"
	"rngdle/generator/rules"
	"rngdle/generator/sitemap"
)

// notableCount is how many of the best by score, and by EP, are notable.
const notableCount = 100

// notable returns the numbers that have real files even in a packed language.
var notable = sync.OnceValue(func() []int {
	c := census.Get()
	numbers := slices.Concat(rules.NamedNumbers,
		c.Top(census.Everyone, notableCount, census.ByScore), c.Top(census.Everyone, notableCount, census.ByEP))
	slices.Sort(numbers)
	// Cloudflare Pages takes any 404.html as the error page of its folder.
	return slices.DeleteFunc(slices.Compact(numbers), func(n int) bool { return n%route.ShardSize == 404 })
})

// sitemapFiles lists real files only: a crawler gets no page out of a pack.
func (s *Site) sitemapFiles() route.Files {
	files := route.Files{}
	var names []string
	add := func(name string, addresses iter.Seq[string]) {
		name = "sitemap-" + name + ".xml"
		names = append(names, name)
		files[name] = func() ([]byte, error) { return sitemap.AppendURLs(nil, s.Base, addresses), nil }
	}
	for _, e := range s.editions {
		add(e.Code, slices.Values(e.listed))
		if e.packed {
			add(e.Code+"-notable", e.pathsOf(func(yield func(int) bool) { slices.Values(notable())(yield) }))
			continue
		}
		for part := range rules.Max/sitemap.MaxAddresses + 1 {
			add(fmt.Sprintf("%s-%02d", e.Code, part), e.pathsOf(route.Block(part, sitemap.MaxAddresses).All))
		}
	}
	files[sitemap.IndexPath] = func() ([]byte, error) { return sitemap.AppendIndex(nil, s.Base, slices.Values(names)), nil }
	files["robots.txt"] = func() ([]byte, error) { return sitemap.Robots(s.Base), nil }
	return files
}

func (e *edition) pathsOf(numbers iter.Seq[int]) iter.Seq[string] {
	return func(yield func(string) bool) {
		for n := range numbers {
			if !yield(e.Path(route.NumberPage(n))) {
				return
			}
		}
	}
}
