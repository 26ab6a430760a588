package artwork

import (
	"image"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

type point struct{ x, y float64 }

type polygon []point

// arc runs clockwise between two angles, with 0 pointing right.
func arc(centre point, radius, from, to float64) polygon {
	const steps = 48
	points := make(polygon, steps+1)
	for i := range points {
		sin, cos := math.Sincos(from + (to-from)*float64(i)/steps)
		points[i] = point{centre.x + radius*cos, centre.y + radius*sin}
	}
	return points
}

func roundedBox(left, top, right, bottom, radius float64) polygon {
	corner := func(x, y, quarter float64) polygon {
		return arc(point{x, y}, radius, quarter*math.Pi/2, (quarter+1)*math.Pi/2)
	}
	return slices.Concat(
		corner(right-radius, bottom-radius, 0), corner(left+radius, bottom-radius, 1),
		corner(left+radius, top+radius, 2), corner(right-radius, top+radius, 3),
	)
}

// at returns a tier's shape at a size, around a centre.
func (shape polygon) at(centre point, size float64) polygon {
	placed := make(polygon, len(shape))
	for i, p := range shape {
		placed[i] = point{centre.x + (p.x/shapeSize-0.5)*size, centre.y + (p.y/shapeSize-0.5)*size}
	}
	return placed
}

// mask returns how much the shape covers of each pixel within clip.
func (shape polygon) mask(clip image.Rectangle) *image.Alpha {
	var bounds image.Rectangle
	for _, p := range shape {
		bounds = bounds.Union(image.Rect(int(p.x)-1, int(p.y)-1, int(p.x)+1, int(p.y)+1))
	}
	bounds = bounds.Intersect(clip)
	local := func(p point) (x, y float32) {
		return float32(p.x) - float32(bounds.Min.X), float32(p.y) - float32(bounds.Min.Y)
	}
	return maskOf(bounds, func(r *vector.Rasterizer) {
		r.MoveTo(local(shape[len(shape)-1]))
		for _, p := range shape {
			r.LineTo(local(p))
		}
	})
}
