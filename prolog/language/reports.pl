:- module(reports,
          [ report//3                   % +Event, +World, +State
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(describe, [danger//2, examined//3, exits//2]).
:- use_module('../model/book', []).
:- use_module('../model/state').
:- use_module('../model/table', [world_exit/5, world_value/3]).
:- use_module(view, [command_text/3, warden_sensed/3]).
:- autoload(hint_words, [hint_text//3]).

/** <module> The answers to commands that take no turn

Pure.
*/

%!  report(+Event, +World, +State)// is semidet.
%
%   The drafts for Event, for prose.pl.

report(examine(Thing), World, State) -->
    examined(Thing, World, State).
report(inventory, World, State) -->
    { items_at(World, State, carried, Items) },
    (   { Items == [] }
    ->  [plain-["Your hands are empty."]]
    ;   [plain-["You carry ", each(a, Items, "and"), "."]],
        findall(Sight, ( member(Item, Items), book:sight(Item, World, State, Sight) ))
    ).
report(exits, World, State) -->
    exits(World, State),
    danger(World, State).
report(listen, World, State) -->
    (   { warden_sensed(World, State, far) }
    ->  [plain-["No footstep comes from the rooms next to this one."]]
    ;   { \+ state_ending(State, none) }
    ->  [plain-["All is quiet now."]]
    ;   { \+ state_inside(State, none) }
    ->  [plain-[capital(the(warden)), " is close by, but nothing moves while you are in here."]]
    ;   danger(World, State)
    ).
report(look(Direction), World, State) -->
    { state_room(State, Room) },
    (   { warden_sensed(World, State, near(Direction)) }
    ->  danger(World, State)
    ;   { world_exit(World, Room, Direction, _, _) }
    ->  [plain-["A way leads ", Direction, "."]]
    ;   [plain-["No way leads in that direction."]]
    ).
report(status, World, State) -->
    { state_health(State, Health), world_value(World, health, Full),
      state_turn(State, Turn), world_value(World, turn_limit, Limit)
    },
    [plain-["Health ", Health, " of ", Full, ". You have used ", Turn, " of ",
            count(Limit, turn), "."]].
report(about, World, _) -->
    { world_value(World, title, Title) },
    [title-[Title]],
    findall(plain-[Label, Text],
            ( member(Key-Label, [author-"By ", version-"Version ", credits-""]),
              world_value(World, Key, Text)
            )),
    [note-["Type help for commands."]].
report(help, World, _) -->
    { findall(Line, ( help_line(World, Text), member(Line, [Text, "\n"]) ), Lines) },
    [ art-Lines,
      note-["Only moving, handling things and waiting take a turn; looking and mistakes are \c
             free. Join commands with a full stop or \"then\"."]
    ].
report(map(Drawing), _, _) -->
    [art-[Drawing]].
report(undone(Commands), World, _) -->
    history("Undone: ", Commands, World).
report(redone(Commands), World, _) -->
    history("Redone: ", Commands, World).
report(saved(Name), _, _) -->
    [good-["Saved as \"", Name, "\". To come back here, type: restore ", Name]].
report(restored(Name), _, _) -->
    [good-["Restored \"", Name, "\"."]].
report(saves(Names), _, _) -->
    (   { Names == [] }
    ->  [plain-["There are no saves yet. Make one with: save NAME"]]
    ;   { atomic_list_concat(Names, ', ', List) },
        [plain-["Saves: ", List]]
    ).
report(world_changed(whole), _, _) -->
    [note-["The world has changed since this save, but the game replays as it was played."]].
report(world_changed(final), _, _) -->
    [note-["The world or the rules have changed since this save. You continue from its final \c
            position, and cannot undo past it."]].
report(heuristic_dropped(Heuristic), _, _) -->
    [note-["This save used the heuristic ", Heuristic, ". A save never runs a file, so the \c
            Warden plans without it."]].
report(warden_dropped(Class), _, _) -->
    [note-["This save used the Warden ", Class, ". A save never runs a file, so the built-in \c
            listener takes over."]].
report(transcript(File), _, _) -->
    [good-["The story so far, and all that follows, goes to ", File, "."]].
report(transcript_off, _, _) -->
    [plain-["No transcript is being kept now."]].
report(wordiness(Level), _, _) -->
    { memberchk(Level-When, [verbose-"on every visit", brief-"on your first visit only",
                             superbrief-"only when you look"])
    },
    [note-["Rooms are now described in full ", When, "."]].
report(reveal(true), _, _) -->
    [note-[capital(the(warden)), "'s mind is open to you."]].
report(reveal(false), _, _) -->
    [note-[capital(the(warden)), " keeps its own counsel again."]].
report(planner(Planner), _, _) -->
    (   { Planner == none }
    ->  [note-[capital(the(warden)), " stops planning, and patrols."]]
    ;   [note-[capital(the(warden)), " now plans with ", parts(Name), "."]],
        { planner_parts(Planner, Name) }
    ).
report(mind(Mind, Planner), _, _) -->
    mind(Mind, Planner).
report(glimpse(Mind), _, _) -->
    { _{room: Room, phase: Phase, source: Source} :< Mind, goal_words(Mind, Goal) },
    (   { Phase == null }
    ->  [note-["[Warden in ", Room, ", on patrol]"]]
    ;   { Source == null -> How = "no step" ; How = Source },
        [note-["[Warden in ", Room, "; phase ", Phase, ", goal ", Goal, "; ", How, "]"]]
    ).
report(no_warden, _, _) -->
    [plain-["Nothing hunts you here."]].
report(pddl(Sent, Text), _, _) -->
    (   { Sent == true }
    ->  [art-[Text]]
    ;   [art-["; No plan stands. This is what the Warden would ask from here.\n", Text]]
    ).
report(hint(Hint), World, State) -->
    { hint_text(Hint, World, State, Parts, []) },
    [note-Parts].
report(told(Style, Parts), _, _) -->
    [Style-Parts].
report(quit, _, _) -->
    [plain-["Farewell."]].

history(Heading, Commands, World) -->
    { maplist(command_text(World), Commands, Texts),
      atomic_list_concat(Texts, ', ', List)
    },
    [note-[Heading, List, "."]].

help_line(World, Line) :-
    book:help(World, Line).
help_line(_, "Rethink  hint, undo, redo, again (g), oops WORD, restart").
help_line(_, "Keep     save NAME, restore NAME, saves, transcript, quit").
help_line(World, "Enemy    plan, pddl, reveal on|off, search astar, heuristic hff") :-
    world_value(World, warden, _).

goal_words(Mind, Words) :-
    _{goal: Room, goals: Goals} :< Mind,
    ( Room == null -> atomic_list_concat(Goals, ', ', Words) ; Words = Room ).

planner_parts(pyperplan(Search, Heuristic), Parts) :-
    (   Heuristic == none
    ->  Parts = [Search]
    ;   Parts = [Search, " and ", Heuristic]
    ).

mind(Mind, Planner) -->
    { _{room: Room, phase: Phase, source: Source, step: Step, plan: Plan} :< Mind,
      goal_words(Mind, Goal)
    },
    (   { Phase == null }
    ->  [plain-[capital(the(warden)), " is in ", Room, ", on patrol and with no plan."]]
    ;   { phase_name(Phase, Name), source_text(Source, Plan, Origin) },
        [plain-[capital(the(warden)), " is in ", Room, ". Phase ", Phase,
                " (", Name, "). Goal: ", Goal, "."]],
        ( { Step == null } -> [] ; [art-["  ", Step, "   <- just taken"]] ),
        steps(Plan),
        [plain-[Origin]]
    ),
    effort(Mind, Planner).

steps([]) --> [].
steps([Step|Steps]) --> [art-["  ", Step]], steps(Steps).

effort(Mind, Planner) -->
    (   { _{expanded: Expanded, remembered: Remembered} :< Mind,
          Expanded \== null,
          planner_parts(Planner, Name)
        }
    ->  { Remembered == true -> Memory = " Its answer was remembered." ; Memory = "" },
        [note-["Pyperplan (", parts(Name), ") expanded ", count(Expanded, node), ".", Memory]]
    ;   []
    ).

phase_name(1, "on its rounds").
phase_name(2, "hunting").
phase_name(3, "cutting you off").
phase_name(4, "on an errand of its own").

source_text(Source, Plan, Text) :-
    (   Source == planner
    ->  Text = "A fresh plan from the planner, not cached."
    ;   Source == cache
    ->  Text = "The plan was cached from an earlier turn, and is still valid."
    ;   Plan == []
    ->  Text = "No plan is cached. It will ask for one when it needs a step."
    ;   Text = "It took no step this turn, and keeps its cached plan."
    ).
