package site

import (
	"maps"

	"rngdle/generator/artwork"
	"rngdle/generator/dataset"
	"rngdle/generator/route"
	"rngdle/generator/sections/articles"
	"rngdle/generator/sections/catalog"
	"rngdle/generator/sections/enchantment"
	"rngdle/generator/sections/explore"
	"rngdle/generator/sections/game"
	"rngdle/generator/sections/players"
	"rngdle/generator/view"
)

// A section lists its pages in one language. Listing must be cheap and must
// not take the census; the work belongs in each page's Data.
type section func(*view.View) ([]view.Page, error)

// sections returns the parts of the site around the numbers.
func sections(downloads []dataset.Download) []section {
	return []section{
		game.Pages,
		articles.Pages(downloads),
		catalog.Pages,
		explore.Pages,
		enchantment.Pages,
		players.Pages,
		notFoundPage,
	}
}

// sectionFiles returns the files other than pages that the sections need.
func sectionFiles(views []*view.View, downloads []dataset.Download) route.Files {
	files := route.Files{}
	for _, more := range []route.Files{
		articles.Files(views[0], downloads),
		artwork.Files(views[0]),
		game.Files(views),
		explore.Files(),
	} {
		maps.Copy(files, more)
	}
	return files
}
