package artwork

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"sync"

	"golang.org/x/image/vector"
)

// A canvas is printed in two inks on the night colour. Its palette holds a
// ramp for each, which encodes several times faster and smaller than RGB.
type canvas struct{ *image.Paletted }

// An ink is an index in the palette: a ramp, plus a level on it.
type ink uint8

const (
	levels = 128

	dark  ink = 0
	faint ink = levels / 8
	tint  ink = levels - 1
	white ink = 2*levels - 1
)

func (t *style) canvas(width, height int, tinted color.RGBA) canvas {
	var palette color.Palette
	for _, end := range []color.RGBA{tinted, t.reel} {
		for level := range levels {
			mix := func(from, to uint8) uint8 { return uint8(between(int(from), int(to), level, levels-1)) }
			palette = append(palette, color.RGBA{mix(t.night.R, end.R), mix(t.night.G, end.G), mix(t.night.B, end.B), 0xff})
		}
	}
	return canvas{image.NewPaletted(image.Rect(0, 0, width, height), palette)}
}

func between(from, to, part, whole int) int { return from + (to-from)*part/whole }

func (c canvas) fill(shape polygon, with ink) { c.paint(shape.mask(c.Rect), with) }

// Rasterizers and PNG encoders are reused, since each takes up to a megabyte.
var (
	rasterizers = sync.Pool{New: func() any { return new(vector.Rasterizer) }}
	encoder     = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(encoderBuffers)}
)

type encoderBuffers struct{ pool sync.Pool }

func (e *encoderBuffers) Put(buffer *png.EncoderBuffer) { e.pool.Put(buffer) }

func (e *encoderBuffers) Get() *png.EncoderBuffer {
	buffer, _ := e.pool.Get().(*png.EncoderBuffer)
	return buffer
}

// maskOf returns how much of each pixel lies inside an outline, whose origin is the corner of bounds.
func maskOf(bounds image.Rectangle, outline func(*vector.Rasterizer)) *image.Alpha {
	r := rasterizers.Get().(*vector.Rasterizer)
	defer rasterizers.Put(r)
	r.Reset(bounds.Dx(), bounds.Dy())
	outline(r)
	mask := image.NewAlpha(bounds)
	r.DrawOp = draw.Src
	r.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

// paint moves each pixel toward an ink's level, as far as the mask covers it.
func (c canvas) paint(mask *image.Alpha, with ink) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		pixels := c.Pix[c.PixOffset(mask.Rect.Min.X, y):]
		for x, cover := range mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Rect.Dx()] {
			if cover == 0 {
				continue
			}
			ramp := uint8(with) / levels
			if with == dark { // both ramps start there
				ramp = pixels[x] / levels
			}
			pixels[x] = ramp*levels + uint8(between(int(pixels[x]%levels), int(with%levels), int(cover), 0xff))
		}
	}
}

func (c canvas) png() ([]byte, error) {
	var file bytes.Buffer
	err := encoder.Encode(&file, c.Paletted)
	return file.Bytes(), err
}
