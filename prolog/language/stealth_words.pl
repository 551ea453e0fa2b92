:- module(stealth_words,
          [ stealth_view/3,             % +World, +State, -View
            stealth_text//3             % +Event, +World, +State
          ]).
:- use_module(library(lists), [member/2]).
:- use_module(view, [command_text/3]).
:- use_module('../model/state').
:- use_module('../model/wits').
:- use_module('../rulebook', [possible_action/3]).
:- use_module('../rulebook/noise',
              [command_noise/4, walking_loudness/1, warden_heard/4, way_toward_warden/3]).
:- use_module('../rulebook/stealth', [breath_left/3, is_hidden/2]).

/** <module> What the player can tell of a listener

Pure.
*/

%!  stealth_view(+World, +State, -View:dict) is det.
%
%   View is the field `stealth`, which docs/api.md describes.

stealth_view(World, State, View) :-
    mood(State, Mood),
    (   warden_heard(World, State, Distance, Way)
    ->  ( Way == here -> Direction = null ; Direction = Way )
    ;   Distance-Direction = null-null
    ),
    breath_left(World, State, Breath),
    ( is_hidden(World, State) -> Hidden = true ; Hidden = false ),
    findall(Key-Rooms, ( loudness(World, State, _, Text, Rooms), atom_string(Key, Text) ), Pairs),
    sort(1, @<, Pairs, Unique),
    dict_pairs(Loudness, loudness, Unique),
    View = stealth{mood: Mood, distance: Distance, direction: Direction, breath: Breath,
                   hidden: Hidden, loudness: Loudness}.

mood(State, Mood) :-
    state_wits(State, Wits),
    state_turn(State, Turn),
    wits_mood(Wits, Turn, Mood).

loudness(World, State, Command, Text, Rooms) :-
    state_ending(State, none),
    state_inside(State, none),
    possible_action(World, State, Command),
    command_noise(World, State, Command, noise(_, _, Rooms)),
    command_text(World, Command, Text).

%!  stealth_text(+Event, +World, +State)// is semidet.
%
%   The drafts for `danger` and `listen`.

stealth_text(danger, World, State) -->
    { walking_loudness(Walking),
      findall([Text, " (", Rooms, ")"],
              ( \+ is_hidden(World, State),
                loudness(World, State, Command, Text, Rooms),
                Rooms > Walking,
                Command \= throw(_, _)
              ),
              Loud)
    },
    ( { Loud == [] } -> [] ; [note-["Louder than walking: ", each(parts, Loud, "and"), "."]] ),
    presence(World, State).
stealth_text(listen, World, State) -->
    (   { mood(State, wandering), \+ warden_heard(World, State, _, _) }
    ->  [plain-[capital(the(warden)), " is wandering, somewhere well off. ",
                capital(they(warden)), " suspects nothing."]]
    ;   presence(World, State)
    ),
    { breath_left(World, State, Breath),
      findall(Rooms-Text, loudness(World, State, _, Text, Rooms), Unsorted),
      sort(1, @=<, Unsorted, Quietest),
      findall(Part, ( member(Rooms-Text, Quietest), member(Part, ["  ", Rooms, "  ", Text, "\n"]) ),
              Table)
    },
    [ note-["You can sneak ", count(Breath, room), " on the breath that you have. A shut door \c
             muffles a sound. Otherwise each of these carries so many rooms:"],
      art-Table
    ].

presence(World, State) -->
    { mood(State, Mood), state_wits(State, Wits) },
    (   { warden_heard(World, State, Distance, Direction) }
    ->  { phrase(( whereabouts(Distance, Direction, World-State), manner(World, State, Mood) ), Parts) },
        [danger-Parts]
    ;   { wits_percepts(Wits, Percepts), memberchk(heard(_, _, _), Percepts) }
    ->  [danger-["Far off, ", the(warden), " heard that. "|Parts]],
        { phrase(manner(World, State, Mood), Parts) }
    ;   { state_turn(State, Turn), Variant is Turn mod 3, distant(Mood, Variant, Before, After) }
    ->  [plain-[Before, the(warden), After]]
    ;   []
    ).

whereabouts(0, _, _) -->
    [capital(the(warden)), " is here. "].
whereabouts(1, Direction, _) -->
    [capital(the(warden)), " is in the next room, ", toward(Direction), ". "].
whereabouts(2, _, World-State) -->
    { findall(Way, way_toward_warden(World, State, Way), Ways) },
    [capital(the(warden)), " is two rooms off, ", each(toward, Ways, "or"), ". "].

manner(World, State, Mood) -->
    { state_wits(State, Wits) },
    [capital(they(warden)), " "],
    (   { warden_stunned(State) }
    ->  ["is stunned."]
    ;   { wits_recovering(Wits) }
    ->  ["needs a moment before ", they(warden), " can move again."]
    ;   { wits_deed(Wits, step(lurk, _)) }
    ->  ["is ", Mood, ", and lies in wait."]
    ;   { Mood == sure, is_hidden(World, State), wits_lead(Wits, lead(saw(hidden(_)), _, _)) }
    ->  ["saw you hide, and is sure."]
    ;   { Mood == sure, wits_percepts(Wits, Percepts), memberchk(saw(_), Percepts) }
    ->  ["has seen you, and is sure."]
    ;   { memberchk(Mood-Words, [ wandering-"is only wandering.",
                                  suspicious-"is suspicious, and searching.",
                                  thinking-"stands quite still, thinking.",
                                  sure-"is sure where that came from."
                                ])
        },
        [Words]
    ).

distant(suspicious, 0, "Somewhere ", " is suspicious, and has not given you up.").
distant(suspicious, 1, "You know by its tread that ", " is suspicious.").
distant(suspicious, 2, "Out of sight, ", " is still suspicious, still listening.").
distant(sure, _, "Somewhere ", " is sure of itself, and is coming.").
distant(thinking, 0, "The steps have stopped. Somewhere ", " is thinking.").
distant(thinking, 1, "Not a footfall: ", " is thinking.").
distant(thinking, 2, "The quiet has an edge to it. Somewhere ", " is thinking.").
