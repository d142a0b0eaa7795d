package dev

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/pocketcade/pocketcade/internal/art"
)

// settleTime joins the steps of one save, and the files of a "save all".
const settleTime = 40 * time.Millisecond

// watcher watches folders and not files, since many editors save by renaming a new file over the old.
type watcher struct {
	events  *fsnotify.Watcher
	folders map[string]bool
	root    string
	log     io.Writer
}

func watch(root string, log io.Writer) (*watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("cannot watch %s: %w", root, err)
	}
	w := &watcher{events, map[string]bool{}, root, log}
	if err := w.addFolders(); err != nil {
		return nil, errors.Join(err, events.Close())
	}
	return w, nil
}

func (w *watcher) addFolders() error {
	return walk(w.root, func(path string, entry fs.DirEntry) error {
		if !entry.IsDir() {
			return nil
		}
		w.folders[path] = true
		if err := w.events.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot watch %s: %w", path, err)
		}
		return nil
	})
}

// run sends on saved, which must have room for one, when the files have changed and are quiet again.
func (w *watcher) run(ctx context.Context, saved chan<- struct{}) {
	defer func() { _ = w.events.Close() }()
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case event := <-w.events.Events:
			if w.matters(event) {
				settled = time.After(settleTime)
			}
		case err := <-w.events.Errors: // a save may have been missed
			fmt.Fprintln(w.log, "watching the folder:", err)
			settled = time.After(settleTime)
		case <-settled:
			// A file in a new folder is either there before the build that follows, or is seen arriving.
			if err := w.addFolders(); err != nil {
				fmt.Fprintln(w.log, err)
			}
			select {
			case saved <- struct{}{}:
			default:
			}
		}
	}
}

func (w *watcher) matters(event fsnotify.Event) bool {
	name := filepath.Base(event.Name)
	if event.Op == fsnotify.Chmod || isHidden(name) {
		return false
	}
	if info, err := os.Stat(event.Name); w.folders[event.Name] || err == nil && info.IsDir() {
		return !event.Has(fsnotify.Write) // which Windows reports of a folder when any file in it changes
	}
	return isCode(name) || art.MayBeArt(name) || name == "go.mod" || name == "go.sum"
}

func isCode(file string) bool {
	return filepath.Ext(file) == ".go" && !strings.HasSuffix(file, "_test.go")
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || name == "testdata" || name == "node_modules"
}

// walk visits a game's own folders and files. Another module within it, such as its kit, is not its own.
func walk(root string, visit func(path string, entry fs.DirEntry) error) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // it has just gone, or cannot be part of a build
			return nil
		case path != root && entry.IsDir() && (isHidden(entry.Name()) || isModule(path)):
			return fs.SkipDir
		case path != root && isHidden(entry.Name()):
			return nil
		}
		return visit(path, entry)
	})
}

func isModule(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "go.mod"))
	return err == nil
}
