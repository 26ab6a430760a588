package explore

import (
	"rngdle/generator/census"
	"rngdle/generator/rules/badges"
	"rngdle/generator/site/gzipped"
	"rngdle/generator/site/route"
)

// Files returns what the map and the search read: each ladder's tiers and each
// badge's members. docs/data/dataset.md describes the formats.
func Files(c census.Lazy) route.Files {
	files := route.Files{}
	for _, l := range ladders {
		files["data/tiers/"+l.id+".bin"] = func() ([]byte, error) {
			return gzipped.Small.Append(nil, l.tiersOf(c().Entries)), nil
		}
	}
	for i, badge := range badges.Each {
		files["data/members/"+badge.ID+".bin"] = func() ([]byte, error) {
			return gzipped.Small.Append(nil, c().Members()[i].Bitmap()), nil
		}
	}
	return files
}

func (l ladder) tiersOf(entries []census.Entry) []byte {
	tiers := make([]byte, len(entries))
	for n := range entries {
		tiers[n] = byte(l.tier(l.measure(&entries[n])))
	}
	return tiers
}
