// Package view turns templates and one language's strings into minified HTML.
package view

import (
	"bytes"
	"fmt"
	"html/template"
	"regexp"
	"strings"
	"sync"
	texttemplate "text/template"
	"weak"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/html"

	"rngdle/generator/census"
	"rngdle/generator/site/content"
	"rngdle/generator/site/route"
	"rngdle/generator/site/source"
)

// Site is what the views of all languages share.
type Site struct {
	Census    census.Lazy
	Sources   source.FS
	Settings  content.Settings
	Base      route.Base
	Languages []*content.Language

	// Exists reports whether the site has a file, given its path from the root.
	// It may be called once rendering has begun.
	Exists func(path string) bool

	files sync.Map // see addTo
}

// A View is the site in one language. It is safe for concurrent use.
type View struct {
	*Site
	*content.Language

	mutex sync.Mutex
	// Weak, since the templates of all pages take 4 MB for each language, and most are used once.
	parsed map[string]weak.Pointer[template.Template]
}

const layoutFile = "templates/layout.html"

// A Page is one HTML page in the common layout.
type Page struct {
	Address  string              // below the language's root: "help/"
	Template string              // names templates/pages/NAME.html
	Data     func() (any, error) // gives the template its .Data; may be nil
	Unlisted bool                // kept out of the sitemap and search engines
}

// Path returns an address of this language as seen from the site's root.
func (v *View) Path(address string) string { return route.LanguageRoot(v.Code) + address }

// Link returns the link to an address of this language.
func (v *View) Link(address string) string { return v.Base.Path + v.Path(address) }

// Render returns the finished page.
func (v *View) Render(page Page) ([]byte, error) {
	dot := struct {
		Address  string
		Unlisted bool
		Data     any
	}{Address: page.Address, Unlisted: page.Unlisted}
	if page.Data != nil {
		var err error
		if dot.Data, err = page.Data(); err != nil {
			return nil, err
		}
	}
	layout, err := v.Parse(layoutFile, "templates/pages/"+page.Template+".html")
	if err != nil {
		return nil, err
	}
	return Execute(layout, dot)
}

// Parse returns the first file's template, with the definitions of
// templates/parts/ and of the further files. Callers share a set while it is in use.
func (v *View) Parse(first string, further ...string) (*template.Template, error) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	key := fmt.Sprint(first, further)
	if set := v.parsed[key].Value(); set != nil {
		return set, nil
	}
	set := template.New("").Funcs(v.Funcs())
	var err error
	add := func(sources source.FS, file string) {
		if err == nil && !sources.Has(file) {
			err = fmt.Errorf("%s: the file is missing", file)
		} else if err == nil {
			err = v.addTo(set, file, sources.Text(file))
		}
	}
	// A site folder's parts come last, so that each of its definitions replaces the built-in one of that name.
	builtIn, own := v.Sources.Layers()
	for _, layer := range []source.Tree{builtIn, own} {
		for _, file := range layer.Under(source.PartsFolder) {
			if strings.HasSuffix(strings.ToLower(file), ".html") {
				add(layer, file)
			}
		}
	}
	for _, file := range append([]string{first}, further...) {
		add(v.Sources, file)
	}
	if err != nil {
		return nil, err
	}
	if v.parsed == nil {
		v.parsed = map[string]weak.Pointer[template.Template]{}
	}
	if set = set.Lookup(first); first == layoutFile {
		if err := fillInConstants(set); err != nil {
			return nil, err
		}
	}
	v.parsed[key] = weak.Make(set)
	return set, nil
}

// addTo adds copies of a file's definitions. That is quicker than parsing
// the parts again for each kind of page in each language.
func (v *View) addTo(set *template.Template, file, text string) error {
	once, _ := v.files.LoadOrStore([2]string{file, text}, sync.OnceValues(func() (*texttemplate.Template, error) {
		return texttemplate.New(file).Funcs(v.Funcs()).Parse(emptyDefinition.ReplaceAllString(content.WithPlainSpaces(text), `$1{{""}}$2`))
	}))
	parsed, err := once.(func() (*texttemplate.Template, error))()
	if err != nil {
		return err
	}
	for _, definition := range parsed.Templates() {
		if _, err := set.AddParseTree(definition.Name(), definition.Copy()); err != nil {
			return err
		}
	}
	return nil
}

// Go lets no empty definition replace an earlier one, but that is how an operator
// removes a part. So Parse gives it a body that prints nothing.
var emptyDefinition = regexp.MustCompile(`(\{\{-?\s*define\s+"[^"]*"\s*-?\}\})((?:\s|\{\{-?\s*/\*[^*]*\*/\s*-?\}\})*\{\{-?\s*end\s*-?\}\})`)

// buffers spares each of thousands of pages the growing of two.
var buffers = sync.Pool{New: func() any { return new([2]bytes.Buffer) }}

// Execute runs a template and minifies what it gives.
func Execute(t *template.Template, dot any) ([]byte, error) {
	both := buffers.Get().(*[2]bytes.Buffer)
	defer buffers.Put(both)
	plain, minified := &both[0], &both[1]
	plain.Reset()
	minified.Reset()
	if err := t.Execute(plain, dot); err != nil {
		return nil, err
	}
	if err := html.Minify(minify.New(), minified, plain, nil); err != nil {
		return nil, fmt.Errorf("%s: %w", t.Name(), err)
	}
	return bytes.Clone(minified.Bytes()), nil
}
