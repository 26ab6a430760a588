package artwork

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"rngdle/generator/site/content"
	"rngdle/generator/site/source"
)

const fontFolder = "templates/fonts/"

// A typeface is a list of fonts. Each character takes the first that has it, and
// a font is parsed only once a character needs it.
type typeface []func() (*font.Font, error)

func (t typeface) with(name, data string) typeface {
	return append(t, sync.OnceValues(func() (*font.Font, error) {
		face, err := font.ParseTTF(strings.NewReader(data))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return face.Font, nil
	}))
}

// lettersOf returns Go Bold, followed by the fonts for other scripts.
func lettersOf(sources source.FS) typeface {
	letters := typeface{}.with("Go Bold", string(gobold.TTF))
	for _, file := range sources.Under(fontFolder) {
		if extension := strings.ToLower(path.Ext(file)); extension == ".ttf" || extension == ".otf" {
			letters = letters.with(file, sources.Text(file))
		}
	}
	return letters
}

// faces holds the face of each character of one text.
type faces map[rune]*font.Face

func (f faces) ResolveFace(r rune) *font.Face { return f[r] }

// cover returns what the typeface can show of a text. A missing symbol is left
// out; a missing letter would garble a word, so then nothing is shown.
func (t typeface) cover(text string) (shown []rune, chosen faces, err error) {
	chosen = faces{}
	opened := make([]*font.Face, len(t)) // a Face may not be shared between goroutines
	for _, r := range text {
		for i := 0; i < len(t) && chosen[r] == nil; i++ {
			f, err := t[i]()
			if err != nil {
				return nil, nil, err
			}
			if _, ok := f.NominalGlyph(r); ok {
				if opened[i] == nil {
					opened[i] = font.NewFace(f)
				}
				chosen[r] = opened[i]
			}
		}
		if chosen[r] != nil {
			shown = append(shown, r)
		} else if unicode.IsLetter(r) {
			return nil, nil, nil
		}
	}
	return []rune(strings.TrimSpace(string(shown))), chosen, nil
}

// shapingSize is the font size at which a line is laid out, before it is scaled.
const shapingSize = 1000

// layOut joins and orders the glyphs of a line, and returns its runs from left to right.
func (t typeface) layOut(text string, l *content.Language) (shaping.Line, error) {
	runes, chosen, err := t.cover(text)
	if len(runes) == 0 {
		return nil, err
	}
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(shapingSize), Language: language.NewLanguage(l.Code)}
	if l.RightToLeft {
		input.Direction = di.DirectionRTL
	}
	var runs []shaping.Output
	for _, run := range new(shaping.Segmenter).Split(input, chosen) {
		runs = append(runs, new(shaping.HarfbuzzShaper).Shape(run))
	}
	lines, _ := new(shaping.LineWrapper).WrapParagraph(shaping.WrapConfig{Direction: input.Direction}, math.MaxInt32>>6, runes, shaping.NewSliceIterator(runs))
	slices.SortFunc(lines[0], func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return lines[0], nil
}

// write centres a line of text on a point of its baseline, and shrinks it to fit the canvas.
func (c canvas) write(line shaping.Line, size float64, at point, with ink) {
	length := 0.0
	for _, run := range line {
		length += toFloat(run.Advance)
	}
	scale := min(size/shapingSize, float64(c.Rect.Dx())*0.8/length)
	reach := length*scale/2 + size/2 // a glyph may overhang its place
	bounds := image.Rect(int(at.x-reach), int(at.y-1.2*size), int(at.x+reach), int(at.y+size/2)).Intersect(c.Rect)
	x, y := at.x-length*scale/2-float64(bounds.Min.X), at.y-float64(bounds.Min.Y)
	mask := maskOf(bounds, func(r *vector.Rasterizer) {
		for _, run := range line {
			for _, glyph := range run.Glyphs {
				outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // a glyph without one stays blank
				origin := point{x + toFloat(glyph.XOffset)*scale, y - toFloat(glyph.YOffset)*scale}
				trace(r, outline, origin, scale*shapingSize/float64(run.Face.Upem()))
				x += toFloat(glyph.Advance) * scale
			}
		}
	})
	c.paint(mask, with)
}

func toFloat(n fixed.Int26_6) float64 { return float64(n) / 64 }

// trace adds a glyph's outline, whose y runs upward, to a rasterizer.
func trace(r *vector.Rasterizer, outline font.GlyphOutline, origin point, scale float64) {
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(origin.x+float64(p.X)*scale), float32(origin.y-float64(p.Y)*scale)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.ClosePath()
}
