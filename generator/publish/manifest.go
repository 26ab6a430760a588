package publish

import (
	"encoding/binary"
	"encoding/hex"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cespare/xxhash/v2"
)

// ManifestFolder is where a destination keeps one manifest for each batch.
const ManifestFolder = ".rngdle"

// A Digest identifies a file's bytes.
type Digest uint64

const (
	// Absent is the digest of a file that does not exist.
	Absent Digest = iota
	// Unsettled marks a file that a run set out to write. If the run was cut
	// short the file may hold anything, but it is still ours.
	Unsettled
)

// DigestOf returns the digest of a file's bytes.
func DigestOf(data []byte) Digest { return max(Digest(xxhash.Sum64(data)), Unsettled+1) }

// An Entry is a file that a run wrote.
type Entry struct {
	Path   string
	Digest Digest
}

// A Manifest records what a batch has put at a destination. It holds no date
// and nothing of the machine, so equal builds have equal manifests.
type Manifest struct {
	Inputs uint64 // the batch's fingerprint, or 0 while it is being written
	Files  []Entry
	Stale  []Entry // no longer part of the batch, and not yet removed

	Saved time.Time // as the destination has it; not part of the text
}

const (
	manifestHeader = "rngdle manifest 1, inputs "
	staleHeading   = "stale"
	hexLength      = 16
)

func (m *Manifest) encode() []byte {
	text := make([]byte, 0, 64+40*(len(m.Files)+len(m.Stale)))
	appendLine := func(value uint64, rest ...string) {
		text = hex.AppendEncode(text, binary.BigEndian.AppendUint64(make([]byte, 0, 8), value))
		for _, part := range rest {
			text = append(text, part...)
		}
		text = append(text, '\n')
	}
	text = append(text, manifestHeader...)
	appendLine(m.Inputs)
	for _, entry := range m.Files {
		appendLine(uint64(entry.Digest), " ", entry.Path)
	}
	if len(m.Stale) > 0 {
		text = append(text, staleHeading+"\n"...)
	}
	for _, entry := range m.Stale {
		appendLine(uint64(entry.Digest), " ", entry.Path)
	}
	return text
}

// decodeManifest gives an empty manifest for text that is none. That errs on
// the safe side: the batch then owns nothing.
func decodeManifest(text string) *Manifest {
	header, body, _ := strings.Cut(text, "\n")
	fingerprint, isManifest := strings.CutPrefix(header, manifestHeader)
	inputs, err := strconv.ParseUint(fingerprint, 16, 64)
	if !isManifest || err != nil {
		return &Manifest{}
	}
	m := &Manifest{Inputs: inputs, Files: make([]Entry, 0, strings.Count(body, "\n"))}
	list := &m.Files
	for line := range strings.Lines(body) {
		line, whole := strings.CutSuffix(line, "\n")
		if line == staleHeading {
			list = &m.Stale
			continue
		}
		digits, file, _ := strings.Cut(line, " ")
		var digest [hexLength / 2]byte
		if !whole || len(digits) != hexLength || !fs.ValidPath(file) || strings.Contains(file, `\`) {
			return &Manifest{}
		}
		if _, err := hex.Decode(digest[:], []byte(digits)); err != nil {
			return &Manifest{}
		}
		*list = append(*list, Entry{file, Digest(binary.BigEndian.Uint64(digest[:]))})
	}
	return m
}

// Folders returns the folders that hold the entries, as path.Split gives them:
// "" for the root, and "n/000/".
func Folders(lists ...[]Entry) []string {
	var folders []string
	for _, entries := range lists {
		for _, entry := range entries {
			if folder, _ := path.Split(entry.Path); len(folders) == 0 || folder != folders[len(folders)-1] {
				folders = append(folders, strings.Clone(folder)) // a substring would keep the whole manifest alive
			}
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func digestsOf(lists ...[]Entry) map[string]Digest {
	digests := make(map[string]Digest, len(lists[0]))
	for _, entries := range lists {
		for _, entry := range entries {
			digests[entry.Path] = entry.Digest
		}
	}
	return digests
}
