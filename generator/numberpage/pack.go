package numberpage

import (
	"bytes"

	"github.com/klauspost/compress/gzip"

	"rngdle/generator/route"
)

// PackSize is how many pages a pack holds. It divides route.ShardSize, and
// keeps two languages under 12,000 files with packs well under 100 KB.
const PackSize = 250

// Compression is how hard packs are compressed, as a gzip level.
type Compression int

const (
	// Quick keeps every pack under 100 KB.
	Quick Compression = 3
	// Tight makes packs a fifth smaller, and takes a third longer.
	Tight Compression = 5
)

// A packer holds what is worth reusing from pack to pack.
type packer struct {
	pages      []byte
	compressor *gzip.Writer
}

func (c Compression) newPacker() any {
	compressor, _ := gzip.NewWriterLevel(nil, int(c)) // both levels are valid
	return &packer{make([]byte, 0, PackSize*4096), compressor}
}

// AppendPack appends the pack that starts at first: the very pages that Append
// gives, each followed by a NUL byte, compressed together with gzip.
func (p *Pen) AppendPack(dst []byte, first int) (_ []byte, err error) {
	scratch := p.packers.Get().(*packer)
	defer p.packers.Put(scratch)

	scratch.pages = scratch.pages[:0]
	for n := range route.Block(first/PackSize, PackSize).All {
		if scratch.pages, err = p.Append(scratch.pages, n); err != nil {
			return nil, err
		}
		scratch.pages = append(scratch.pages, 0)
	}
	pack := bytes.NewBuffer(dst)
	scratch.compressor.Reset(pack)
	if _, err := scratch.compressor.Write(scratch.pages); err != nil {
		return nil, err
	}
	err = scratch.compressor.Close()
	return pack.Bytes(), err
}
