package dataset

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"sync"

	"github.com/klauspost/compress/gzip"

	"rngdle/generator/route"
	"rngdle/generator/rules"
)

// A Download is one compressed file of the dataset.
type Download struct {
	Path   string
	Format string // "jsonl" or "csv"
	Span   route.Span

	// Content compresses the file on its first call.
	Content func() Content
}

// Content is a download's bytes and their checksum.
type Content struct {
	Data   []byte
	SHA256 string
}

// Whole is the dataset as one file of each format, and Parts is the same in
// files small enough for any host. Each part of the CSV has the header.
var Whole, Parts = downloads(1), downloads(10)

func downloads(parts int) (all []Download) {
	for _, format := range []*Format{JSON, CSV} {
		for part := range parts {
			span := route.Block(part, rules.Max/parts)
			if part == parts-1 {
				span.Last = rules.Max
			}
			suffix := ""
			if parts > 1 {
				suffix = fmt.Sprintf("-%02d", part+1)
			}
			all = append(all, Download{
				Path:    "data/numbers" + suffix + "." + format.extension + ".gz",
				Format:  format.extension,
				Span:    span,
				Content: sync.OnceValue(func() Content { return compress(format, span) }),
			})
		}
	}
	return all
}

// downloadLevel is where more effort stops paying for these records.
const downloadLevel = 3

// compress writes to memory at a valid level, so none of its calls can fail.
func compress(format *Format, span route.Span) Content {
	var file bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&file, downloadLevel)
	text := []byte(format.header)
	for shard := span.First / route.ShardSize; shard <= span.Last/route.ShardSize; shard++ {
		text = format.AppendSpan(text, route.Block(shard, route.ShardSize), "\n")
		_, _ = writer.Write(text)
		text = text[:0]
	}
	_ = writer.Close()
	sum := sha256.Sum256(file.Bytes())
	return Content{file.Bytes(), hex.EncodeToString(sum[:])}
}
