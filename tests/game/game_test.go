// Package game plays the game in a real Chromium.
package game

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"rngdle/tests/browser"
	"rngdle/tests/harness"
)

// scenarios run as subtests under their own names, so that they share one Chromium.
var scenarios = []func(*player){
	modulesHoldTheirProperties,

	aRollShowsItsRecord,
	theJackpotHasSevenDigits,
	theRevealUnfoldsInOrderAndShiftsNothing,
	theKeyboardRollsSkipsAndSwitches,
	switchingModeMidRevealFreesTheReel,
	aFailedFetchOffersARetryOfTheSameNumber,
	aReloadMidRevealKeepsTheNumber,
	downloadsStayWithinTheirBudgets,
	axeFindsNoViolation,

	timeZonesNeitherRepeatNorSkipADay,
	aRevealAcrossMidnightCountsForItsStart,
	anOpenTabMovesOnAtMidnight,
	streaksCountConsecutiveDays,
	aReloadOrSecondTabCountsTheDailyOnce,
	aFailedDailyOffersARetry,
	theReminderIsACalendarFile,
	theArchiveShowsOnlyThePast,

	aFreeRollIsSharedWithItsNumber,
	theDailyIsSharedWithoutItsNumber,
	sharingFallsBackToSelectableText,

	twoTabsKeepEachOthersRolls,
	languagesShareProgressAndSitesDoNot,
	blockedStorageStillPlaysAndExports,
	fullStorageKeepsOldRollsAndCatchesUp,
	corruptStorageIsSetAside,
	newerStorageStaysUntouched,
	versionOneStillOpens,

	anImportMergesAndCountsNothingTwice,
	aBadFileChangesNothingAndSaysWhy,
	historyIsTrimmedButTotalsAreNot,
	aNewCatalogRepricesAndResumes,
}

func TestGame(t *testing.T) {
	chromium := browser.Start(t)
	site := harness.Handler(t, "http://127.0.0.1/")
	for _, scenario := range scenarios {
		name := runtime.FuncForPC(reflect.ValueOf(scenario).Pointer()).Name()
		t.Run(name[strings.LastIndex(name, ".")+1:], func(t *testing.T) {
			t.Parallel()
			scenario(newPlayer(t, chromium, site))
		})
	}
}
