// Package sitemap tells search engines where the pages are.
package sitemap

import (
	"fmt"
	"html"
	"slices"

	"rngdle/generator/route"
)

// MaxAddresses is the most that the sitemap protocol allows in one file.
const MaxAddresses = 50_000

// IndexPath is the sitemap that lists the others. All are at the root, because
// a sitemap speaks only for what lies below its own folder.
const IndexPath = "sitemap.xml"

// URLs returns a sitemap of addresses, given from the site's root.
func URLs(base route.Base, addresses []string) []byte {
	return list("urlset", "url", base, addresses)
}

// Index returns a sitemap of sitemaps.
func Index(base route.Base, sitemaps []string) []byte {
	return list("sitemapindex", "sitemap", base, sitemaps)
}

func list(outer, item string, base route.Base, addresses []string) []byte {
	before, after := "<"+item+"><loc>"+html.EscapeString(base.String()), "</loc></"+item+">\n"
	text := fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`+"\n", outer)
	text = slices.Grow(text, len(addresses)*(len(before)+len("de/n/000/000.html")+len(after)))
	for _, address := range addresses {
		text = append(append(append(text, before...), html.EscapeString(address)...), after...)
	}
	return fmt.Appendf(text, "</%s>\n", outer)
}

// Robots returns robots.txt.
func Robots(base route.Base) []byte {
	return fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %s%s\n", base, IndexPath)
}
