package dataset

import (
	"encoding/json"
	"fmt"
	"time"

	"rngdle/generator/content"
	"rngdle/generator/route"
	"rngdle/generator/rules"
)

// Files returns the catalog and the yearly files of daily numbers.
func Files(languages []*content.Language) route.Files {
	files := route.Files{"data/catalog.json": func() ([]byte, error) { return catalogJSON(languages) }}
	for year := rules.FirstYear; year <= rules.LastYear; year++ {
		files[fmt.Sprintf("data/daily/%d.json", year)] = func() ([]byte, error) { return dailyJSON(year) }
	}
	return files
}

// Shards returns the files of data/n/.
func Shards() route.Files {
	files := route.Files{}
	for shard := range route.Shards {
		files[route.ShardJSON(shard)] = func() ([]byte, error) { return AppendShard(nil, shard), nil }
	}
	return files
}

func dailyJSON(year int) ([]byte, error) {
	numbers := map[string]int{}
	for day := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC); day.Year() == year; day = day.AddDate(0, 0, 1) {
		numbers[day.Format(time.DateOnly)] = rules.Daily(day)
	}
	return json.Marshal(numbers)
}
