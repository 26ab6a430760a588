package numberpage

import (
	"fmt"
	"html/template"
	"regexp"
	"strconv"
	"strings"
)

// A slot appends something that differs from page to page.
type slot func(dst []byte, p *Pen) []byte

// A stencil is finished HTML with gaps. A nil stencil stands for a template
// that does more with a value than print it, and so has to run for every page.
type stencil []step

type step struct {
	fragment string
	slot     slot // nil in the last step
}

func (s stencil) append(dst []byte, p *Pen) []byte {
	for _, step := range s {
		dst = append(dst, step.fragment...)
		if step.slot != nil {
			dst = step.slot(dst, p)
		}
	}
	return dst
}

// A Value is a slot as a template sees it: something to print. It cannot be
// compared, so that no template branches on a marker.
type Value struct {
	text   string
	source *valueSource
	_      [0]func()
}

func (v Value) String() string { return v.text }

// A valueSource hands values to a template: real ones if it has a pen, and
// otherwise markers to cut at.
type valueSource struct {
	pen      *Pen
	slots    []slot
	markers  []string
	computes bool // the template's output depends on the number in other ways
}

// Each kind of slot puts into its marker the kinds of character that its values
// may hold. Where the template's context would escape those, as in a URL's
// query, the marker does not survive, and the shape gets no stencil.
const (
	digits    = ""
	address   = "/"
	prose     = " ×"
	markerTag = "rngdleslot"
)

var markerStart = regexp.MustCompile(markerTag + `(\d+)z`)

func (s *valueSource) value(kind string, fill slot) Value {
	if s.pen != nil {
		return Value{text: string(fill(nil, s.pen)), source: s}
	}
	marker := markerTag + strconv.Itoa(len(s.slots)) + "z" + kind + "z"
	s.slots, s.markers = append(s.slots, fill), append(s.markers, marker)
	return Value{text: marker, source: s}
}

// html is a slot for markup that another part of the template has rendered.
func (s *valueSource) html(fill slot) template.HTML {
	return template.HTML(s.value(prose, fill).text)
}

func (s *valueSource) cut(html []byte) stencil {
	if s.computes {
		return nil
	}
	var cut stencil
	rest := string(html)
	for {
		at := markerStart.FindStringSubmatchIndex(rest)
		if at == nil {
			return append(cut, step{fragment: rest})
		}
		index, _ := strconv.Atoi(rest[at[2]:at[3]])
		if index >= len(s.markers) || !strings.HasPrefix(rest[at[0]:], s.markers[index]) {
			return nil
		}
		cut = append(cut, step{rest[:at[0]], s.slots[index]})
		rest = rest[at[0]+len(s.markers[index]):]
	}
}

// printFuncs replaces the built-in functions that turn a Value into a string,
// which a template could then pad, slice or compare.
var printFuncs = template.FuncMap{
	"print":   computing(fmt.Sprint),
	"println": computing(fmt.Sprintln),
	"printf": func(format string, args ...any) string {
		return computing(func(args ...any) string { return fmt.Sprintf(format, args...) })(args...)
	},
}

func computing(sprint func(...any) string) func(...any) string {
	return func(args ...any) string {
		for _, arg := range args {
			switch value := arg.(type) {
			case Value:
				value.source.computes = true
			case *Value: // a fact's Evidence
				value.source.computes = true
			}
		}
		return sprint(args...)
	}
}
