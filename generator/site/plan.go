package site

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"rngdle/generator/publish/batch"
	"rngdle/generator/site/dataset"
	"rngdle/generator/site/route"
)

// How many files go into one batch: few enough to spread them over the cores, and
// no fewer, because each batch costs a manifest and some hosts limit the count of files.
const (
	pagesPerBatch  = 200
	assetsPerBatch = 50
)

// Sizes in bytes that are good enough to check the free space with.
const (
	typicalAsset   = 32 << 10
	typicalPage    = 16 << 10
	typicalSitemap = 3 << 20
)

// Plan returns the site's files in batches. It renders nothing yet.
func (s *Site) Plan() (batch.Plan, error) {
	inputs, err := s.fingerprints()
	if err != nil {
		return batch.Plan{}, err
	}
	plan := batch.Plan{Analyze: func() {
		members := s.data.Census().Members
		go members() // what follows the census keeps just one core busy
	}}
	// The files that list the downloads wait for them, as their checksums are known only after the pass.
	listings := route.Files{}
	without := func(files route.Files, listing string) route.Files {
		if files = maps.Clone(files); files[listing] != nil {
			listings[listing] = files[listing]
		}
		delete(files, listing)
		return files
	}
	// First come the batches in which a mistake would show. The assets form a group, since
	// a second worker would only wait for the previews that the first is drawing.
	plan.Batches = slices.Concat(
		inBatches(without(s.assets, dataset.DescriptorPath), assetsPerBatch, batch.Batch{Name: "assets", Group: "assets", Stage: batch.Assets, Inputs: inputs.everything, Sizes: about(typicalAsset)}),
		inBatches(s.fromRules, assetsPerBatch, batch.Batch{Name: "data", Stage: batch.Assets, Inputs: inputs.rules, Sizes: about(typicalAsset)}))
	for _, e := range s.editions {
		model := batch.Batch{Name: "pages-" + e.Code, Stage: batch.Pages, Inputs: inputs.everything, Sizes: about(typicalPage)}
		plan.Batches = append(plan.Batches, inBatches(without(e.pages, route.File(e.Path(dataset.PageAddress))), pagesPerBatch, model)...)
	}
	s.addNumberBatches(&plan, inputs)
	for _, download := range s.downloads {
		plan.Batches = append(plan.Batches, downloadBatch(download, inputs.rules))
	}
	plan.Batches = append(plan.Batches,
		inBatches(listings, pagesPerBatch, batch.Batch{Name: "listings", Stage: batch.Downloads, Inputs: inputs.everything, Sizes: about(typicalPage)})...)
	for _, file := range slices.Sorted(maps.Keys(s.sitemaps)) {
		model := batch.Batch{Name: nameOf(file), Stage: batch.Sitemaps, Inputs: inputs.everything, Sizes: about(typicalSitemap)}
		plan.Batches = append(plan.Batches, batchOf(model, []string{file}, s.sitemaps))
	}
	if s.Range != nil {
		plan.Range, plan.OutsideRange = fmt.Sprintf("%d-%d", s.Range.First, s.Range.Last), s.outsideRange
	}
	return plan, nil
}

// downloadBatch keeps the download's checksum in its manifest. The pages that
// show it can then change without the download being compressed again.
func downloadBatch(download *dataset.Download, inputs uint64) batch.Batch {
	return batch.Batch{
		Name: nameOf(download.Path), Stage: batch.Downloads, Inputs: inputs, NeedsAnalysis: true,
		Paths: func() []string { return []string{download.Path} },
		Sizes: about(download.LargestSize()),
		Render: func(buffer *batch.Buffer) error {
			file, checksum, err := download.Open()
			buffer.Files = append(buffer.Files, batch.File{Path: download.Path, Large: file})
			buffer.Note = fmt.Sprint(checksum.Bytes, " ", checksum.SHA256)
			return err
		},
		Recall: func(note string) {
			var checksum dataset.Checksum
			if _, err := fmt.Sscan(note, &checksum.Bytes, &checksum.SHA256); err == nil {
				download.Recall(checksum)
			}
		},
	}
}

// inBatches divides files among batches like the model.
func inBatches(files route.Files, perBatch int, model batch.Batch) (batches []batch.Batch) {
	for paths := range slices.Chunk(slices.Sorted(maps.Keys(files)), perBatch) {
		b := batchOf(model, paths, files)
		b.Name = fmt.Sprint(model.Name, "-", len(batches)+1)
		batches = append(batches, b)
	}
	return batches
}

// batchOf completes a batch of some of the files.
func batchOf(b batch.Batch, paths []string, files route.Files) batch.Batch {
	b.Inputs = fingerprint(b.Inputs, paths)
	b.Paths = func() []string { return paths }
	b.Render = func(buffer *batch.Buffer) error {
		for _, path := range paths {
			data, err := files[path]()
			if err != nil {
				return err
			}
			buffer.Add(path, data)
		}
		return nil
	}
	return b
}

// nameOf names the batch that holds one large file.
func nameOf(file string) string { return strings.ReplaceAll(path.Base(file), ".", "-") }

func about(size int) func() []int { return func() []int { return []int{size} } }
