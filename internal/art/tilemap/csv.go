package tilemap

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	separatorHint = regexp.MustCompile(`^"?(?i:sep)=([,;\t|])"?\n`)     // which Excel reads
	comment       = regexp.MustCompile(`(?m)^ *#( .*)?$`)               // but not a spreadsheet's #N/A
	wholeNumber   = regexp.MustCompile(`^([-+]?[0-9]+)(?:\.0+|,00?)?$`) // but 1,000 may be a thousand
	word          = regexp.MustCompile(`[\pL\x{fffd}]{2}`)              // or letters that are not in UTF-8
	runTogether   = regexp.MustCompile(`^[-0-9 ]{4,}$`)
	plainText     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2212", "-")
)

// ReadCSV reads a table of tile numbers, in which -1 or nothing is an empty cell.
func ReadCSV(path string) (Map, error) {
	text, err := readText(path)
	if err != nil {
		return Map{}, err
	}
	rows, err := parseCSV(string(text))
	return Map{Layers: []Layer{{Rows: rows}}}, err
}

// IsCSVMap tells a table of numbers, even a faulty one, from one of words, such as a list of credits.
// A table of single signs, such as X for a wall, is meant as a map too.
func IsCSVMap(path string) bool {
	text, err := peekText(path)
	digits, letters := 0, 0
	for _, r := range string(text) {
		if unicode.IsDigit(r) {
			digits++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return err != nil || digits > letters || isDrawn(string(text))
}

func isDrawn(text string) bool {
	return !word.MatchString(text) && strings.Trim(text, ",; \t\r\n") != "" && strings.ContainsAny(text, ",;\t")
}

func newCSVReader(text string) *csv.Reader {
	text = comment.ReplaceAllString(plainText.Replace(text), "")
	separator := ','
	if hint := separatorHint.FindStringSubmatch(text); hint != nil {
		separator, text = rune(hint[1][0]), text[len(hint[0])-1:]
	} else if strings.Contains(text, ";") {
		separator = ';'
	} else if strings.Contains(text, "\t") && !strings.Contains(text, ",") {
		separator = '\t'
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// parseCSV drops blank columns at the right and blank rows at the bottom, which spreadsheets add.
func parseCSV(text string) ([][]int, error) {
	if strings.Count(text, ",")+strings.Count(text, ";") > 4*MaxCells {
		return nil, errTooManyCells
	}
	reader := newCSVReader(text)
	var rows [][]int
	var lines []int
	var width, widestLine, height, cells int
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(fields) == 1 && strings.TrimSpace(fields[0]) == "" {
			continue
		}
		if cells += len(fields); cells > 4*MaxCells {
			return nil, errTooManyCells
		}
		line, _ := reader.FieldPos(0)
		row := slices.Repeat([]int{NoTile}, len(fields))
		for x, field := range fields {
			if field = strings.TrimSpace(field); field == "" {
				continue
			}
			if row[x], err = parseCell(field); err != nil {
				if len(fields) == 1 && runTogether.MatchString(field) {
					return nil, fmt.Errorf("line %d: %.20q is not one tile's number; put a comma between each cell and the next", line, field)
				}
				return nil, fmt.Errorf("line %d, cell %d: %w", line, x+1, err)
			}
			if height = len(rows) + 1; x >= width {
				width, widestLine = x+1, line
			}
		}
		rows, lines = append(rows, row), append(lines, line)
	}
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	for y, row := range rows[:height] {
		if len(row) < width {
			return nil, fmt.Errorf("line %d ends after cell %d, but line %d has %d; make the rows equally long, with -1 for an empty cell",
				lines[y], len(row), widestLine, width)
		}
		rows[y] = row[:width]
	}
	return rows[:height], nil
}

var errTooManyCells = fmt.Errorf("it has more than %d cells, the most that a map holds; split it into several levels", MaxCells)

func parseCell(field string) (int, error) {
	match := wholeNumber.FindStringSubmatch(field)
	if match == nil {
		return 0, fmt.Errorf("%.20q is not a tile's number; a map has no headings, and each cell is the number of a frame, from 0, or is empty", field)
	}
	number, err := strconv.ParseInt(match[1], 10, 64)
	switch bits := uint32(number); {
	case err == nil && number >= NoTile && number <= MaxTile:
		return int(number), nil
	case number >= math.MinInt32 && number <= math.MaxUint32 && bits&turnBits != 0 && bits&^turnBits <= math.MaxUint16:
		return 0, turnedError(bits)
	}
	return 0, fmt.Errorf("it has tile %.20s, but a map's tiles count from 0 to %d, and -1 is an empty cell", field, MaxTile)
}
