// Package numberpage renders the page of a number, a million times over.
//
// Running html/template and the minifier costs a hundred times more than
// writing the result. So they run once for each shape of page and of score
// row, with markers where the values go. What comes out is cut into a stencil,
// and a page is then its stencils' fragments with values appended in between.
package numberpage

import (
	"fmt"
	"html/template"
	"sync"

	"rngdle/generator/census"
	"rngdle/generator/rules"
	"rngdle/generator/rules/badges"
	"rngdle/generator/view"
)

// TemplateFile is the only description of the page.
const TemplateFile = "templates/number.html"

// A Renderer renders number pages in one language. It is safe for concurrent use.
type Renderer struct {
	view              *view.View
	page, fact, badge *template.Template

	pageStencils stencilCache[pageShape]
	factStencils stencilCache[factShape]
	packers      sync.Pool
	badgeItems   func() ([][]byte, error)
}

// New parses the template.
func New(v *view.View, packs Compression) (*Renderer, error) {
	page, err := v.Parse(TemplateFile)
	if err != nil {
		return nil, err
	}
	page.Funcs(printFuncs)
	r := &Renderer{view: v, page: page, fact: page.Lookup("score-row"), badge: page.Lookup("badge-item")}
	if r.fact == nil || r.badge == nil {
		return nil, fmt.Errorf(`%s: must define "score-row" and "badge-item"`, TemplateFile)
	}
	r.badgeItems = sync.OnceValues(r.renderBadgeItems)
	r.packers.New = packs.newPacker
	return r, nil
}

// A Pen renders one page after another without allocating.
// It belongs to one goroutine.
type Pen struct {
	*Renderer
	census *census.Census
	plain  bool // runs the templates for every page; the stencils must give the same

	number rules.Number
	entry  *census.Entry
	facts  []census.Fact
	err    error
}

// NewPen returns a pen, and takes the census if nobody has.
func (r *Renderer) NewPen() *Pen { return &Pen{Renderer: r, census: census.Get()} }

// Append appends the page of n.
func (p *Pen) Append(dst []byte, n int) ([]byte, error) {
	p.number.Set(n)
	p.entry = &p.census.Entries[n]
	p.facts = p.census.AppendFacts(p.facts[:0], p.entry)
	dst = appendShape(dst, p, p.page, &p.pageStencils, p.pageShape())
	return dst, p.err
}

// A shape is all that a template may branch on. It gives the template's dot.
type shape interface {
	comparable
	dot(p *Pen, values *valueSource) (any, error)
}

// appendShape keeps its error in the pen, so that slots need not return one.
func appendShape[S shape](dst []byte, p *Pen, t *template.Template, cache *stencilCache[S], s S) []byte {
	if !p.plain && p.err == nil {
		cut, ok := cache.all()[s]
		if !ok {
			markers := &valueSource{}
			if cut = markers.cut(execute(p, t, s, markers)); p.err == nil {
				cache.add(s, cut)
			}
		}
		if cut != nil {
			return cut.append(dst, p)
		}
	}
	return append(dst, execute(p, t, s, &valueSource{pen: p})...)
}

func execute[S shape](p *Pen, t *template.Template, s S, values *valueSource) (html []byte) {
	dot, err := s.dot(p, values)
	if err == nil {
		html, err = view.Execute(t, dot)
	}
	if p.err == nil {
		p.err = err
	}
	return html
}

// renderBadgeItems renders each badge once: its item is the same on every page.
func (r *Renderer) renderBadgeItems() (items [][]byte, err error) {
	items = make([][]byte, len(badges.All))
	for i, badge := range badges.All {
		if items[i], err = view.Execute(r.badge, badge); err != nil {
			return nil, err
		}
	}
	return items, nil
}
