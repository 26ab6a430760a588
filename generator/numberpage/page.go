package numberpage

import (
	"html/template"
	"strconv"

	"rngdle/generator/census"
	"rngdle/generator/route"
	"rngdle/generator/rules"
)

type pageShape struct {
	rarest                 factShape
	tier, gameTier         rules.Tier
	zero, one, last, prime bool
}

func (p *Pen) pageShape() pageShape {
	n := p.number.N
	return pageShape{p.factShape(0), p.entry.Tier(), p.entry.EPTier(), n == 0, n == 1, n == rules.Max, p.number.IsPrime()}
}

// Page is the dot of the page's template.
type Page struct {
	Tier, GameTier                 string // ids, such as "mythic"
	IsZero, IsOne, IsLast, IsPrime bool
	Rarest                         Fact

	Number, Grouped, Address Value // 123456, 123,456 and n/123/456.html
	Score, Rank, Top         Value
	EP, EPRank, EPTop        Value
	Factors                  Value
	DivisorCount, DivisorSum Value
	Binary, Hex              Value
	Previous, Next           Neighbour

	Facts  template.HTML // the "score-row" template for each term of the score
	Badges template.HTML // the "badge-item" template for each badge

	pen    *Pen
	values *valueSource
}

// A Neighbour is the number before or after.
type Neighbour struct{ Number, Address Value }

// A Record is a number's facts as plain Go values.
type Record struct {
	*rules.Number
	*census.Entry
}

// Record is for templates that compare or compute. The pages on which it is
// reached go without a stencil, and so take far longer.
func (page Page) Record() Record {
	page.values.computes = true
	return Record{&page.pen.number, page.pen.entry}
}

func (s pageShape) dot(p *Pen, values *valueSource) (any, error) {
	rarest, err := s.rarest.describe(p, values)
	if err != nil {
		return nil, err
	}
	badgeItems, err := p.badgeItems()
	if err != nil {
		return nil, err
	}
	inBase := func(base, offset int) Value {
		return values.value(digits, func(dst []byte, p *Pen) []byte {
			return strconv.AppendInt(dst, int64(p.number.N+offset), base)
		})
	}
	addressOf := func(offset int) Value {
		return values.value(address, func(dst []byte, p *Pen) []byte {
			return route.AppendNumberPage(dst, min(max(p.number.N+offset, 0), rules.Max))
		})
	}
	grouped := func(get func(*Pen) int) Value {
		return values.value(prose, func(dst []byte, p *Pen) []byte { return p.view.AppendInt(dst, get(p)) })
	}
	share := func(get func(*Pen) int) Value {
		return values.value(prose, func(dst []byte, p *Pen) []byte { return p.view.AppendShare(dst, get(p)) })
	}
	rank := func(p *Pen) int { return int(p.entry.Rank) }
	epRank := func(p *Pen) int { return int(p.entry.EPRank) }

	return Page{
		Tier: s.tier.String(), GameTier: s.gameTier.String(),
		IsZero: s.zero, IsOne: s.one, IsLast: s.last, IsPrime: s.prime,
		Rarest: rarest,

		Number:  inBase(10, 0),
		Grouped: grouped(func(p *Pen) int { return p.number.N }),
		Address: addressOf(0),
		Score: values.value(prose, func(dst []byte, p *Pen) []byte {
			return p.view.AppendFixed(dst, p.entry.Score.Float(), 3)
		}),
		Rank: grouped(rank), Top: share(rank),
		EP:     grouped(func(p *Pen) int { return int(p.entry.EP) }),
		EPRank: grouped(epRank), EPTop: share(epRank),

		Factors:      values.value(prose, appendFactors),
		DivisorCount: grouped(func(p *Pen) int { count, _ := p.number.Divisors(); return count }),
		DivisorSum:   grouped(func(p *Pen) int { _, sum := p.number.Divisors(); return sum }),
		Binary:       inBase(2, 0),
		Hex:          inBase(16, 0),
		Previous:     Neighbour{inBase(10, -1), addressOf(-1)},
		Next:         Neighbour{inBase(10, +1), addressOf(+1)},

		Facts: values.html(func(dst []byte, p *Pen) []byte {
			for position := range p.facts {
				dst = appendShape(dst, p, p.fact, &p.factStencils, p.factShape(position))
			}
			return dst
		}),
		Badges: values.html(func(dst []byte, p *Pen) []byte {
			for badge := range p.entry.Badges.All {
				dst = append(dst, badgeItems[badge]...)
			}
			return dst
		}),
		pen: p, values: values,
	}, nil
}
