package site

import (
	"iter"
	"slices"
	"sync"

	"rngdle/generator/batch"
	"rngdle/generator/numberpage"
	"rngdle/generator/route"
	"rngdle/generator/rules"
)

// numberBatchPrefix starts the name of every batch that Options.Range limits.
const numberBatchPrefix = "n-"

// numberBatches returns the batches of number pages, packs and single records.
func (s *Site) numberBatches(inputs fingerprints) (batches []batch.Batch) {
	wanted := route.Everything
	if s.Range != nil {
		wanted = *s.Range
	}
	// inBlocks adds a batch like the model for each block that holds wanted numbers.
	inBlocks := func(size int, model batch.Batch, perFile int, render func(*batch.Buffer, route.Span) error) {
		for index := wanted.First / size; index <= wanted.Last/size; index++ {
			block := route.Block(index, size)
			span, b := block.Within(wanted), model
			b.Name = numberBatchPrefix + model.Name + "-" + route.ShardName(block.First/route.ShardSize)
			b.Inputs, b.Partial = fingerprint(model.Inputs, span), span != block
			b.Files = (span.Len() + perFile - 1) / perFile
			b.Render = func(buffer *batch.Buffer) error { return render(buffer, span) }
			batches = append(batches, b)
		}
	}

	for _, e := range s.editions {
		pages := batch.Batch{Name: e.Code, Stage: batch.Pages, Inputs: inputs.numberPages, Sizes: e.sample(101, (*numberpage.Pen).Append)}
		if !e.packed {
			inBlocks(route.ShardSize, pages, 1, func(buffer *batch.Buffer, span route.Span) error { return e.addPages(buffer, span.All) })
			continue
		}
		packs := batch.Batch{Name: e.Code + "-packs", Stage: batch.Assets, Inputs: inputs.numberPages, Sizes: e.sample(3, (*numberpage.Pen).AppendPack)}
		inBlocks(shardsPerBatch*route.ShardSize, packs, numberpage.PackSize, e.addPacks)
		pages.Name += "-notable"
		inBlocks(rules.Count, pages, rules.Count/(2*notableCount), e.addNotable)
	}
	if s.NumberJSON {
		records := batch.Batch{Name: "records", Stage: batch.Pages, Inputs: inputs.rules, Sizes: about(typicalRecord)}
		inBlocks(route.ShardSize, records, 1, addRecords)
	}
	return batches
}

// sample returns the sizes of count files from across the range. A template
// that fails here fails again when its batch is rendered, and is reported then.
func (e *edition) sample(count int, render func(*numberpage.Pen, []byte, int) ([]byte, error)) func() []int {
	return sync.OnceValue(func() (sizes []int) {
		pen := e.numbers.NewPen()
		for i := range count {
			data, _ := render(pen, nil, (2*i+1)*rules.Max/(2*count))
			sizes = append(sizes, len(data))
		}
		return sizes
	})
}

func (e *edition) addPages(buffer *batch.Buffer, numbers iter.Seq[int]) error {
	pen := e.numbers.NewPen()
	for n := range numbers {
		err := buffer.Append(e.Path(route.NumberPage(n)), func(dst []byte) ([]byte, error) { return pen.Append(dst, n) })
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *edition) addNotable(buffer *batch.Buffer, span route.Span) error {
	outside := func(n int) bool { return n < span.First || n > span.Last }
	return e.addPages(buffer, slices.Values(slices.DeleteFunc(slices.Clone(notable()), outside)))
}

func (e *edition) addPacks(buffer *batch.Buffer, span route.Span) error {
	pen := e.numbers.NewPen()
	for first := span.First - span.First%numberpage.PackSize; first <= span.Last; first += numberpage.PackSize {
		err := buffer.Append(e.Path(route.Pack(first)), func(dst []byte) ([]byte, error) { return pen.AppendPack(dst, first) })
		if err != nil {
			return err
		}
	}
	return nil
}

func addRecords(buffer *batch.Buffer, span route.Span) (err error) {
	for n := span.First; n <= span.Last && err == nil; n++ {
		err = buffer.Append(route.NumberJSON(n), func(dst []byte) ([]byte, error) { return appendRecord(dst, n), nil })
	}
	return err
}
