// Package site puts the whole site together: a path gives bytes.
package site

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"rngdle/generator/assets"
	"rngdle/generator/content"
	"rngdle/generator/dataset"
	"rngdle/generator/numberpage"
	"rngdle/generator/route"
	"rngdle/generator/source"
	"rngdle/generator/view"
)

// Options are the choices that the command line makes.
type Options struct {
	Base      route.Base
	Languages []string // empty for those in the settings
}

// A Site renders any of its files on request. It is safe for concurrent use.
type Site struct {
	Options
	views   []*view.View
	assets  route.Files // everything that pages load or link to
	pages   route.Files
	numbers []*numberpage.Renderer
}

// New reads the sources. It renders nothing yet.
func New(tree source.Tree, options Options) (*Site, error) {
	settings, err := content.LoadSettings(tree)
	if err != nil {
		return nil, err
	}
	if len(options.Languages) == 0 {
		options.Languages = settings.Languages
	}
	if options.Languages, err = content.CheckLanguages(tree, options.Languages); err != nil {
		return nil, err
	}
	languages, err := content.LoadLanguages(tree, options.Languages)
	if err != nil {
		return nil, err
	}

	s := &Site{Options: options, assets: assets.Files(tree), pages: route.Files{}}
	shared := &view.Site{Sources: tree, Settings: settings, Base: options.Base, Languages: languages, Exists: s.exists}
	for _, language := range languages {
		s.views = append(s.views, &view.View{Site: shared, Language: language})
	}
	maps.Copy(s.assets, dataset.Files(languages))
	for _, download := range dataset.Whole {
		s.assets[download.Path] = func() ([]byte, error) { return download.Content().Data, nil }
	}
	for shard := range route.Shards {
		s.assets[route.ShardJSON(shard)] = func() ([]byte, error) { return dataset.AppendShard(nil, shard), nil }
	}
	for _, v := range s.views {
		numbers, err := numberpage.New(v)
		if err != nil {
			return nil, err
		}
		s.numbers = append(s.numbers, numbers)
		for _, section := range sections(dataset.Whole) {
			pages, err := section(v)
			if err != nil {
				return nil, err
			}
			for _, page := range pages {
				s.pages[route.File(v.Path(page.Address))] = func() ([]byte, error) { return v.Render(page) }
			}
		}
	}
	maps.Copy(s.assets, sectionFiles(s.views, dataset.Whole))
	return s, nil
}

func (s *Site) exists(path string) bool {
	_, number := route.NumberIn(strings.TrimPrefix(path, "de/"), route.NumberPage)
	return number || s.pages[path] != nil || s.assets[path] != nil
}

// Get returns the file at a path from the site's root, or fs.ErrNotExist.
func (s *Site) Get(path string) ([]byte, error) {
	for _, files := range []route.Files{s.pages, s.assets} {
		if render, ok := files[path]; ok {
			return render()
		}
	}
	for i, v := range s.views {
		if address, ok := strings.CutPrefix(path, v.Path("")); ok {
			if n, ok := route.NumberIn(address, route.NumberPage); ok {
				return s.numbers[i].NewPen().Append(nil, n)
			}
		}
	}
	return nil, fmt.Errorf("%s: %w", path, fs.ErrNotExist)
}
