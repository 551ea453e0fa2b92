:- module(narration,
          [ narrate/4                   % +World, +State, +Events, -Paragraphs
          ]).
:- use_module(library(error), [domain_error/2]).
:- use_module('../rules', [world_ending/4]).
:- use_module('../model/book', []).
:- use_module('../model/state').
:- use_module('../model/table', [world_value/3]).
:- use_module(describe).
:- use_module(prose, [paragraphs/3]).
:- use_module(refusals, [refusal_text//3]).
:- use_module(reports, [report//3]).
:- autoload(stealth_words, [stealth_text//3]).
:- autoload(wits_words, [wits_text//2]).

/** <module> Events, in words

Pure. Each mechanic words its own events. This file words those of the turn
itself, and lets a world's prose stand in where a draft allows it.
*/

%!  narrate(+World, +State, +Events:list, -Paragraphs:list) is det.
%
%   Paragraphs tell of Events, which led to State.

narrate(World, State, Events, Paragraphs) :-
    events(Events, World, State, Drafts, []),
    paragraphs(World, Drafts, Paragraphs).

events([], _, _) -->
    [].
events([Event|Events], World, State) -->
    (   { (   book:told(Event, World, State, Drafts, [])
          ;   event(Event, World, State, Drafts, [])
          ;   listener_event(Event, World, State, Drafts, [])
          ;   report(Event, World, State, Drafts, [])
          )
        }
    ->  settled(Drafts, World, State)
    ;   { domain_error(narrated_event, Event) }
    ),
    events(Events, World, State).

listener_event(Event, World, State) -->
    { \+ state_wits(State, none) },
    ( stealth_text(Event, World, State) ; wits_text(Event, World) ).

settled([], _, _) -->
    [].
settled([Draft|Drafts], World, State) -->
    (   { Draft = also(Event) }
    ->  events([Event], World, State)
    ;   { Draft = Style-own(Topic, Default) }
    ->  { own_words(Topic, World, State, Text) -> Parts = [Text] ; Parts = Default },
        [Style-Parts]
    ;   [Draft]
    ),
    settled(Drafts, World, State).

event(opening, World, State) -->
    opening(World, State).
event(look, World, State) -->
    surroundings(World, State),
    danger(World, State).
event(refused(Reason), World, State) -->
    (   { Reason = chamber(Kind, Events) }
    ->  chamber_events(Events, Kind, refusal)
    ;   { once(( book:refusal(Reason, World, State, Parts, [])
               ; refusal_text(Reason, World, State, Parts, [])
               ))
        },
        [refusal-Parts]
    ).
event(arrived(Room), World, State) -->
    ( { state_room(State, Room) } -> surroundings(World, State) ; [title-[name(Room)]] ),
    ( { own_words(enter(Room), World, State, Text) } -> [plain-[Text]] ; [] ).
event(glanced(Room), World, State) -->
    [title-[name(Room)]],
    ( { state_room(State, Room) } -> glance(World, State) ; [] ).
event(danger, World, State) -->
    danger(World, State).
event(warden(_), _, _) -->               % a step that its mechanic has no words for
    [].
event(turn_over, World, State) -->
    danger(World, State),
    clock(World, State).
event(ended(Ending), World, State) -->
    ending(Ending, World, State).
event(any_ending, World, State) -->
    { state_ending(State, Ending) },
    ( { Ending == none } -> [] ; ending(Ending, World, State) ).
event(briefing, World, State) -->
    (   { state_ending(State, none) }
    ->  chamber_says([help], State),
        surroundings(World, State),
        [note-["No time passes in here. You can leave and come back, reset, or ask for a hint."]]
    ;   []
    ).
event(chamber(Kind, Events), _, _) -->
    chamber_events(Events, Kind, plain).
event(planner_failed(Message), _, _) -->
    [note-["(The planner is out of action: ", Message,
           ". ", capital(the(warden)), " patrols until it is back.)"]].
event(planner_gave_up(Reason), _, _) -->
    [note-["(The search gave up: ", Reason, ". ", capital(the(warden)),
           " patrols instead.)"]].
event(planner_resumed, _, _) -->
    [note-["(", capital(the(warden)), " is planning again.)"]].

chamber_events([], _, _) -->
    [].
chamber_events([Event|Events], Kind, Style) -->
    (   { Event = advice(Text) }
    ->  [art-[Text]]
    ;   { Event = ask(_) }
    ->  []
    ;   chamber_line(Kind, Event, Style)
    ),
    chamber_events(Events, Kind, Style).

clock(World, State) -->
    { world_value(World, turn_limit, Limit),
      state_turn(State, Turn),
      Left is Limit - Turn
    },
    (   { state_ending(State, none), memberchk(Left, [10, 5, 3, 1]) }
    ->  [danger-["Time runs short: ", count(Left, turn), " left."]]
    ;   []
    ).

ending(Ending, World, State) -->
    { once(world_ending(World, Ending, Verdict, Title)),
      state_turn(State, Turn),
      ( built_in_ending(Ending, Text) -> Topic = Ending ; Topic-Text = ending(Ending)-"" ),
      ( Verdict == win -> Style = good ; Style = danger )
    },
    [Style-own(Topic, [Text])],
    [title-["*** ", Title, " ***"]],
    (   { lone_puzzle(World) }
    ->  []
    ;   { Verdict == win }
    ->  [note-["You won in ", count(Turn, turn), "."|Par]],
        { par(World, Ending, Turn, Par) }
    ;   []
    ),
    [also(tally)],
    ( { state_wits(State, none) } -> [] ; [note-["Type replay to see it from the other side."]] ),
    [note-["You can undo, restart or quit."]].

par(World, Ending, Turn, Parts) :-
    (   world_value(World, par(Ending), Best)
    ->  (   Turn =< Best
        ->  Parts = [" No quicker way is known."]
        ;   Parts = [" The best known is ", Best, "."]
        )
    ;   Parts = []
    ).

built_in_ending(slain, "Your legs give way, and the dark closes over you.").
built_in_ending(out_of_time, "Your time is spent.").
built_in_ending(corruption, "The ritual turns on you, and takes what you did not bring.").
