// Package sitemap tells search engines where the pages are.
package sitemap

import (
	"fmt"
	"html"
	"iter"

	"rngdle/generator/route"
)

// MaxAddresses is the most that the sitemap protocol allows in one file.
const MaxAddresses = 50_000

// IndexPath is the sitemap that lists the others. All are at the root, because
// a sitemap speaks only for what lies below its own folder.
const IndexPath = "sitemap.xml"

// AppendURLs appends a sitemap of addresses, given from the site's root.
func AppendURLs(dst []byte, base route.Base, addresses iter.Seq[string]) []byte {
	return appendList(dst, "urlset", "url", base, addresses)
}

// AppendIndex appends a sitemap of sitemaps.
func AppendIndex(dst []byte, base route.Base, sitemaps iter.Seq[string]) []byte {
	return appendList(dst, "sitemapindex", "sitemap", base, sitemaps)
}

func appendList(dst []byte, list, item string, base route.Base, addresses iter.Seq[string]) []byte {
	dst = fmt.Appendf(dst, `<?xml version="1.0" encoding="UTF-8"?>`+"\n"+`<%s xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`+"\n", list)
	before, after := "<"+item+"><loc>"+html.EscapeString(base.String()), "</loc></"+item+">\n"
	for address := range addresses {
		dst = append(append(append(dst, before...), html.EscapeString(address)...), after...)
	}
	return fmt.Appendf(dst, "</%s>\n", list)
}

// Robots returns robots.txt.
func Robots(base route.Base) []byte {
	return fmt.Appendf(nil, "User-agent: *\nAllow: /\n\nSitemap: %s%s\n", base, IndexPath)
}
