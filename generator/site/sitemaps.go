package site

import (
	"fmt"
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
	add := func(name string, addresses func() []string) {
		name = "sitemap-" + name + ".xml"
		names = append(names, name)
		files[name] = func() ([]byte, error) { return sitemap.URLs(s.Base, addresses()), nil }
	}
	for _, e := range s.editions {
		add(e.Code, func() []string { return e.listed })
		if e.packed {
			add(e.Code+"-notable", func() []string { return e.pathsOf(notable()) })
			continue
		}
		for part := range rules.Max/sitemap.MaxAddresses + 1 {
			numbers := route.Block(part, sitemap.MaxAddresses)
			add(fmt.Sprintf("%s-%02d", e.Code, part), func() []string { return e.pathsOf(slices.Collect(numbers.All)) })
		}
	}
	files[sitemap.IndexPath] = func() ([]byte, error) { return sitemap.Index(s.Base, names), nil }
	files["robots.txt"] = func() ([]byte, error) { return sitemap.Robots(s.Base), nil }
	return files
}

func (e *edition) pathsOf(numbers []int) []string {
	paths := make([]string, len(numbers))
	for i, n := range numbers {
		paths[i] = e.Path(route.NumberPage(n))
	}
	return paths
}
