:- module(commands,
          [ perform//4                  % +Command, +Session0, -Session, -Ok
          ]).
:- use_module(library(lists), [reverse/2]).
:- use_module(insight, [insight/3, mind_view/2]).
:- use_module('../warden/mind', [forget_plan/2]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).
:- use_module(travel, [go_back//3, travel//4, wait//4]).
:- use_module(turn, [events_ok/2, run_turn/5, tell//2]).
:- use_module('../model/book', []).
:- use_module('../model/state', [opening_state/2, state_turn/2]).
:- use_module('../rulebook', [is_action/1]).
:- use_module('../pyperplan_runner', [choose_planner/3, informed_search/1, planner_for/4]).
:- autoload(advice, [answer_questions/3, hint/3]).
:- autoload(map, [drawn_map/2]).
:- autoload('saves/slots', [restore_slot/4, save_slot/3, slot_names/1, start_transcript/4]).

/** <module> What each command does to a session
*/

%!  perform(+Command, +Session0, -Session, -Ok:boolean)// is det.
%
%   Carry out Command, and list the paragraphs that tell of it.

perform(Command, Session0, Session, Ok) -->
    (   { session_fair(Session0, true), beyond_play(Command) }
    ->  { Session = Session0, unfair(Events), Ok = false },
        tell(Events, Session)
    ;   { for_the_rules(Command) }
    ->  { run_turn(Command, mind, Session0, Session, Played),
          with_advice(Command, Played, Session, Events),
          events_ok(Events, Ok)
        },
        tell(Events, Session),
        glimpse(Session0, Session)
    ;   { Command = travel(Room) }
    ->  travel(Room, Session0, Session, Ok),
        glimpse(Session0, Session)
    ;   { Command = wait(Turns) }
    ->  wait(Turns, Session0, Session, Ok),
        glimpse(Session0, Session)
    ;   { Command == back }
    ->  go_back(Session0, Session, Ok),
        glimpse(Session0, Session)
    ;   { catch(once(free(Command, Session0, Session, Events)),
                echoes_error(_, Message),
                Session-Events = Session0-[refused(error(Message))]),
          events_ok(Events, Ok)
        },
        tell(Events, Session)
    ).

for_the_rules(Command) :-
    ( is_action(Command) -> true ; memberchk(Command, [inside(_), leave, reset]) ).

with_advice(Command, Played, Session, Events) :-
    (   Command \= inside(_)
    ->  Events = Played
    ;   session_fair(Session, true),
        Played = [chamber(_, Own)|_],
        ( memberchk(ask(_), Own) ; memberchk(advised(_), Own) )
    ->  unfair(Events)
    ;   answer_questions(Session, Played, Events)
    ).

beyond_play(Command) :-
    functor(Command, Name, _),
    memberchk(Name, [ undo, redo, restart, reset, quit, save, restore, saves, transcript,
                      transcript_off, hint, plan, replay, pddl, reveal, planner, search, heuristic
                    ]).

unfair([refused(error("That is no part of this game: you can only look about and act."))]).

glimpse(Session0, Session) -->
    (   { session_reveal(Session, true),
          session_state(Session0, State0),
          session_state(Session, State),
          state_turn(State0, Turn),
          \+ state_turn(State, Turn),
          mind_view(Session, Mind)
        }
    ->  tell([glimpse(Mind)], Session)
    ;   []
    ).

%   free(+Command, +Session0, -Session, -Events)
%
%   The commands that take no turn. One that only asks is its own event.

free(undo(Count), Session0, Session, Events) :-
    (   shift(-Count, Session0, Session, Commands)
    ->  reverse(Commands, LatestFirst),
        Events = [undone(LatestFirst), look]
    ;   Session-Events = Session0-[refused(nothing_to_undo)]
    ).
free(redo(Count), Session0, Session, Events) :-
    (   shift(Count, Session0, Session, Commands)
    ->  Events = [redone(Commands), look, any_ending]
    ;   Session-Events = Session0-[refused(nothing_to_redo)]
    ).
free(restart, Session0, Session, [opening]) :-
    session_world(Session0, World),
    opening_state(World, State),
    restart_session(State, Session0, Session).
free(save(Typed), Session, Session, [saved(Name)]) :-
    save_slot(Typed, Session, Name).
free(restore(Typed), Session0, Session, Events) :-
    restore_slot(Typed, Session0, Session, Events).
free(saves, Session, Session, [saves(Names)]) :-
    slot_names(Names).
free(transcript(Typed), Session0, Session, [transcript(File)]) :-
    start_transcript(Typed, Session0, Session, File).
free(transcript_off, Session0, Session, [transcript_off]) :-
    set_transcript_of_session(none, Session0, Session).
free(hint, Session0, Session, Events) :-
    hint(Session0, Session, Events).
free(map, Session, Session, [map(Drawing)]) :-
    drawn_map(Session, Drawing).
free(plan, Session, Session, [Event]) :-
    insight(plan, Session, Event).
free(replay, Session, Session, [Event]) :-
    insight(replay, Session, Event).
free(pddl, Session, Session, [Event]) :-
    insight(pddl, Session, Event).
free(reveal(Reveal), Session0, Session, [reveal(Reveal)]) :-
    set_reveal_of_session(Reveal, Session0, Session).
free(wordiness(Level), Session0, Session, [wordiness(Level)]) :-
    set_wordiness_of_session(Level, Session0, Session).
free(quit, Session0, Session, [quit]) :-
    set_quit_of_session(true, Session0, Session).
free(Command, Session, Session, [Event]) :-
    session_world(Session, World),
    session_state(Session, State),
    book:reply(Command, World, State, Event).
free(Command, Session0, Session, [planner(Planner)]) :-
    session_planner(Session0, Planner0),
    session_world(Session0, World),
    swapped(Command, World, Planner0, Planner),
    session_mind(Session0, Mind0),
    forget_plan(Mind0, Mind),
    set_planner_of_session(Planner, Session0, Session1),
    set_mind_of_session(Mind, Session1, Session).
free(Question, Session, Session, [Question]).

% Asked for more steps than there are, it takes all that there are.
shift(Steps, Session0, Session, Commands) :-
    session_timeline(Session0, Timeline),
    timeline_depth(Timeline, Now, Last),
    Depth is max(0, min(Last, Now + Steps)),
    Depth =\= Now,
    travel_in_time(Depth, Session0, Session),
    First is min(Depth, Now) + 1,
    Final is max(Depth, Now),
    findall(Command,
            ( between(First, Final, Number),
              moment_at(Timeline, Number, moment(Command, _, _, _))
            ),
            Commands).

% Changing one half of a planner keeps the other half where the two still fit.
swapped(planner(Name), World, Planner0, Planner) :-
    (   memberchk(Name, [none, off])
    ->  Planner = none
    ;   \+ memberchk(Name, [pyperplan, on])
    ->  throw(echoes_error(input, "the planner is pyperplan or none."))
    ;   Planner0 == none
    ->  planner_for(World, none, none, Planner)
    ;   Planner = Planner0
    ).
swapped(search(Search), _, Planner0, Planner) :-
    (   Planner0 = pyperplan(_, Heuristic),
        informed_search(Search)
    ->  choose_planner(Search, Heuristic, Planner)
    ;   choose_planner(Search, none, Planner)
    ).
swapped(heuristic(Heuristic), _, Planner0, Planner) :-
    (   Planner0 = pyperplan(Search, _),
        Heuristic \== none,
        informed_search(Search)
    ->  choose_planner(Search, Heuristic, Planner)
    ;   choose_planner(none, Heuristic, Planner)
    ).
