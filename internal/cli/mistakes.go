package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pocketcade/pocketcade/internal/base/suggest"
)

// refuseUnknownCommand sees the word that is no command, which is often a game.
func refuseUnknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			names = append(names, cmd.Name())
		}
	}
	i, err := suggest.Find("command", args[0], names)
	if err == nil {
		return fmt.Errorf("unknown command %q: did you mean %s?", args[0], names[i])
	}
	if _, _, gameErr := findGame(args[0]); gameErr == nil {
		return fmt.Errorf("unknown command %q: to play it, run 'pocketcade play %s'", args[0], quotedIfNeeded(args[0]))
	}
	return err
}

// oneArgument accepts exactly one, which messages call what.
func oneArgument(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return errors.New("name " + what)
		}
		return atMostOneArgument(cmd, args)
	}
}

func atMostOneArgument(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return fmt.Errorf("unexpected %q after %q: give one name, in quotes if it has spaces", args[1], args[0])
	}
	return nil
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected %q: %s takes only flags", args[0], cmd.Name())
	}
	return nil
}

// showUsageOnWrongArguments adds the usage to a complaint about the arguments.
func showUsageOnWrongArguments(cmd *cobra.Command) {
	check := cmd.Args
	if check == nil {
		return
	}
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if err := check(cmd, args); err != nil {
			return fmt.Errorf("%w\nusage: %s", err, cmd.UseLine())
		}
		return nil
	}
}

// refuseOneDash catches Go's habit, by which -output=a.hex would be -o with the file "utput=a.hex".
func refuseOneDash(root *cobra.Command, args []string) error {
	cmd, _, _ := root.Find(args)
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	isValue := false
	for _, arg := range args {
		if arg == "--" || arg == cobra.ShellCompRequestCmd || arg == cobra.ShellCompNoDescRequestCmd {
			break
		}
		word, _, _ := strings.Cut(arg, "=")
		if name, dashed := strings.CutPrefix(word, "-"); dashed && !isValue && cmd.Flags().Lookup(name) != nil {
			return fmt.Errorf("%s needs two dashes: did you mean -%s?", word, word)
		}
		isValue = !isValue && takesNextWord(cmd.Flags(), arg)
	}
	return nil
}

func takesNextWord(flags *pflag.FlagSet, arg string) bool {
	var flag *pflag.Flag
	if name, long := strings.CutPrefix(arg, "--"); long {
		flag = flags.Lookup(name)
	} else if len(arg) == 2 && arg[0] == '-' {
		flag = flags.ShorthandLookup(arg[1:])
	}
	return flag != nil && flag.NoOptDefVal == ""
}

// explainFlag offers the flag that was meant.
func explainFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		typed, _, _ := strings.Cut(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), "=")
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		if near := suggest.Near(typed, names); len(near) > 0 {
			return fmt.Errorf("%w; did you mean %s?", err, strings.Join(near, " or "))
		}
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && strings.HasPrefix(invalid.GetFlag().Value.Type(), "int") {
		err = fmt.Errorf("--%s takes a whole number in its range, not %q", invalid.GetFlag().Name, invalid.GetValue())
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

func refuseUnknownHelpTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"})
	help.Args = func(_ *cobra.Command, topic []string) error {
		if found, _, _ := root.Find(topic); found == root {
			return refuseUnknownCommand(root, topic)
		}
		return nil
	}
}
