package site

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"rngdle/generator/batch"
	"rngdle/generator/census"
	"rngdle/generator/dataset"
	"rngdle/generator/route"
)

// shardsPerBatch is how many shards of records or packs go together. Each batch
// costs a manifest, and the packed layout must stay under 12,000 files.
const shardsPerBatch = 10

// Sizes in bytes that are good enough to reserve room with.
const (
	typicalAsset   = 32 << 10
	typicalPage    = 16 << 10
	typicalSitemap = 4 << 20
	typicalShard   = 350 << 10
	typicalRecord  = 350
)

// Plan returns the site's files in batches. It renders nothing yet.
func (s *Site) Plan() (batch.Plan, error) {
	inputs, err := s.fingerprints()
	if err != nil {
		return batch.Plan{}, err
	}
	// First come the batches that take longest, and those in which a mistake would show.
	var batches []batch.Batch
	for _, download := range s.downloads {
		files := route.Files{download.Path: func() ([]byte, error) { return download.Compress(), nil }}
		name := strings.ReplaceAll(path.Base(download.Path), ".", "-")
		batches = append(batches, listed(name, batch.Assets, inputs.rules, files, dataset.RoomPerRecord*download.Span.Len()))
	}
	batches = append(batches, listed("assets", batch.Assets, inputs.everything, s.assets, typicalAsset))
	for _, e := range s.editions {
		batches = append(batches, listed("pages-"+e.Code, batch.Pages, inputs.everything, e.pages, typicalPage))
	}
	batches = append(batches, s.numberBatches(inputs)...)
	for i, paths := range slices.Collect(slices.Chunk(slices.Sorted(maps.Keys(s.sitemaps)), 2)) {
		files := route.Files{}
		for _, file := range paths {
			files[file] = s.sitemaps[file]
		}
		batches = append(batches, listed(fmt.Sprintf("sitemaps-%02d", i), batch.Sitemaps, inputs.everything, files, typicalSitemap))
	}

	return batch.Plan{
		Batches: batches,
		Spares:  func(name string) bool { return s.Range != nil && strings.HasPrefix(name, numberBatchPrefix) },
		Analyze: func() { census.Get() },
	}, nil
}

// listed makes a batch of files that are known by name.
func listed(name string, stage batch.Stage, inputs uint64, files route.Files, typicalSize int) batch.Batch {
	return batch.Batch{
		Name: name, Stage: stage, Inputs: inputs, Files: len(files), Sizes: about(typicalSize),
		Render: func(buffer *batch.Buffer) error {
			for _, path := range slices.Sorted(maps.Keys(files)) {
				data, err := files[path]()
				if err != nil {
					return err
				}
				buffer.Add(path, data)
			}
			return nil
		},
	}
}

func about(size int) func() []int { return func() []int { return []int{size} } }
