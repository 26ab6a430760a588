// Package browser drives a real Chromium for the tests in the folders beside it.
package browser

import (
	"context"
	"testing"

	"github.com/chromedp/chromedp"

	"rngdle/tests/harness"
)

// A Browser is one Chromium process. Starting one is slow, so a test shares it
// among its subtests, each with a Profile of its own.
type Browser struct{ ctx context.Context }

// Start starts Chromium for the length of the test.
func Start(t testing.TB) *Browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(harness.Program(t, "chromium", "chromium-browser", "google-chrome")),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		// Each window would start renderers for an address bar that nobody sees.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
		// Nothing but the test's own servers can be reached.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stopProcess)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	t.Cleanup(closeBrowser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	return &Browser{ctx}
}

// Profile returns a blank tab with storage and cookies of its own.
func (b *Browser) Profile(t testing.TB) *Tab {
	t.Helper()
	return newTab(b.ctx, t, chromedp.WithNewBrowserContext())
}
