package cli

import (
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"rngdle/generator/rules"
)

func dailyCommand(embedded fs.FS) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:     "daily [YYYY-MM-DD]",
		Short:   "Show the daily number of a UTC day, by default today's",
		Example: "  rngdle daily\n  rngdle daily 2028-02-29 --json",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			day, err := parseDay(append(args, time.Now().UTC().Format(time.DateOnly))[0])
			if err != nil {
				return usageError{err}
			}
			out, date, n := command.OutOrStdout(), day.Format(time.DateOnly), rules.Daily(day)
			if !asJSON {
				fmt.Fprintf(out, "Day #%d, %s (UTC): ", rules.DayNumber(day), date)
				return explain(out, embedded, n)
			}
			record, err := recordOf(n)
			if err == nil {
				_, err = fmt.Fprintf(out, `{"date":%q,%s`+"\n", date, record[len("{"):])
			}
			return err
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the number's record, with the date")
	return command
}

func parseDay(text string) (time.Time, error) {
	day, err := time.Parse("2006-1-2", strings.TrimSpace(text))
	if err != nil || day.Year() < rules.FirstYear || day.Year() > rules.LastYear {
		return day, fmt.Errorf("%q is not a date from %d-01-01 to %d-12-31, written YYYY-MM-DD", text, rules.FirstYear, rules.LastYear)
	}
	return day, nil
}
