package articles

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"rngdle/generator/rules"
	"rngdle/tests/browser"
	"rngdle/tests/harness"
)

func TestInChromium(t *testing.T) {
	chromium := browser.Start(t)
	server := httptest.NewServer(harness.Handler(t, "http://127.0.0.1/sub/"))
	defer server.Close()
	root := server.URL + "/sub/"

	t.Run("the snippet in the help gives the daily numbers", func(t *testing.T) {
		tab := chromium.Profile(t)
		var dates []string
		var want []int
		for day := time.Date(rules.FirstYear, 1, 1, 0, 0, 0, 0, time.UTC); day.Year() <= rules.LastYear; day = day.AddDate(0, 0, 1) {
			dates, want = append(dates, day.Format(time.DateOnly)), append(want, rules.Daily(day))
		}
		for _, address := range []string{"help/", "de/help/"} {
			tab.Open(root + address)
			if got := browser.Eval[int](tab, tab.Text("code.language-js")); got != want[0] {
				t.Errorf("%s: pasted as it is, the snippet gives %d, want %d", address, got, want[0])
			}
			got := browser.Eval[[]int](tab, fmt.Sprintf("%q.split(' ').map(daily)", strings.Join(dates, " ")))
			if !slices.Equal(got, want) {
				t.Errorf("%s: the snippet and the engine disagree", address)
			}
		}
	})

	t.Run("each kind of page fits a phone and passes axe", func(t *testing.T) {
		tab := chromium.Profile(t)
		tab.Do(chromedp.EmulateViewport(320, 640))
		for address, scheme := range map[string]string{
			"de/help/": "light", "de/patterns/": "dark", "de/patterns/named-numbers/": "dark", "de/dataset/": "light",
		} {
			tab.Prefer("prefers-color-scheme", scheme)
			tab.Open(root + address)
			if width := browser.Eval[int](tab, "document.documentElement.scrollWidth"); width > 320 {
				t.Errorf("%s is %d px wide", address, width)
			}
			tab.CheckAccessibility()
		}
	})
}
