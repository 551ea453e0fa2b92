:- module(hints,
          [ dungeon_hint/3,             % +Session, -Command, -Events
            sure_win/2                  % +World, -Moves
          ]).
:- use_module(library(lists), [last/2, member/2]).
:- use_module('../prover/lines').
:- use_module('../prover/moves', [opening/2, play_move/5, position_key/2]).
:- use_module('../model/book', []).
:- use_module('../model/state', [state_ending/2, state_health/2, state_room/2, state_turn/2]).
:- use_module('../pyperplan_runner', [planner_for/4]).
:- use_module('../model/table', [world_value/3]).
:- use_module('../warden/mind', [make_mind/2, mind_trouble/2]).
:- use_module(record).
:- use_module(timeline, [moment_at/3, timeline_depth/3]).
:- use_module('../rules', [world_ending/4]).
:- use_module('../support/memo', [remember/4, remembered/3]).
:- use_module('../language/view', [command_text/3]).

/** <module> Hints outside the chambers

A hint is the first move of a line to the best win that is left; a world lists
its endings best first. Every position on that line is remembered, so a player
who follows it waits for no further search, and cannot be led in a circle.

Advice is one of:

  | move(Move, Aim, Ending) | Move leads on to Ending. Aim is the next Room-Deed.  |
  | hunch(Move)             | no line was found in time, and Move only looks good |
  | unknown                 | nor does any move look good                         |
  | lost                    | no win is left                                      |
*/

:- meta_predicate gallop(1, +, +, -), bisect(1, +, +, -).

max_remembered(50_000).
max_seconds(10).                        % of the 15 promised: the last step may be slow

% A larger budget is spent only if the smaller finds no win of any kind. Against a
% listener a turn is dear, and a thorough search seldom ends.
rounds(World, Rounds) :-
    (   world_value(World, listener, _)
    ->  Rounds = [quick-300, quick-2_000, thorough-20_000]
    ;   Rounds = [thorough-1_000, thorough-20_000]
    ).

%!  sure_win(+World, -Moves:list) is semidet.
%
%   Moves have been played to World's humblest win. This is the start of the search
%   that the first hint makes, so hints followed from the opening will win too. It
%   counts turns and not seconds, and so gives the same answer on any machine.
%
%   @throws planner_fault(Message)

sure_win(World, Moves) :-
    findall(Ending, world_ending(World, Ending, win, _), Wins),
    last(Wins, Humblest),
    planner_for(World, none, none, Planner),
    new_quest(World, [planner(Planner), budget(9), deadline(inf)], Quest),
    opening(World, Start),
    new_aim(Quest, Humblest, Start, Aim),
    quick_line(Quest, Aim, line(_, Moves)).

%!  dungeon_hint(+Session, -Command, -Events:list) is det.
%
%   Command is the text of the next move, or `null`. Events give only a nudge,
%   unless the player has had one in this position.

dungeon_hint(Session, Command, [hint(Hint)]) :-
    session_mind(Session, Mind),
    session_planner(Session, Planner),
    (   mind_trouble(Mind, none),
        catch(hint(Session, Planner-Mind, Command, Hint), planner_fault(_), fail)
    ->  true
    ;   make_mind([], Blank),           % while the planner fails, the Warden patrols
        hint(Session, none-Blank, Command, Hint)
    ).

hint(Session, Planner-Mind, Command, Hint) :-
    session_world(Session, World),
    session_state(Session, State),
    max_seconds(Seconds),
    get_time(Now),
    Deadline is Now + Seconds,
    new_quest(World, [planner(Planner), deadline(Deadline)], Quest),
    (   state_ending(State, Ending),
        world_ending(World, Ending, win, _)
    ->  Command-Hint = null-won
    ;   advice(Quest, State-Mind, Advice),
        (   memberchk(Advice, [move(Move, _, _), hunch(Move)])
        ->  command_text(World, Move, Command),
            ( session_nudged(Session, true) -> Hint = exact(Advice) ; Hint = nudge(Advice) )
        ;   session_timeline(Session, Timeline),
            undos(Quest, Timeline, Undos),
            Command-Hint = null-stuck(Advice, Undos)
        )
    ).

advice(Quest, Position, Advice) :-
    Position = State-_,
    (   \+ state_ending(State, none)
    ->  Advice = lost
    ;   memory_key(Quest, Position, Key),
        remembered(hints, Key, Known)
    ->  Advice = Known
    ;   quest_world(Quest, World),
        findall(Ending-_, world_ending(World, Ending, win, _), Wins),
        rounds(World, Rounds),
        search(Rounds, Wins, Quest, Position, Advice)
    ).

search([], Open, Quest, _, Advice) :-
    (   member(_-Aim, Open),
        nonvar(Aim),
        hunch(Quest, Aim, Move)
    ->  Advice = hunch(Move)
    ;   Advice = unknown
    ).
search([Care-Budget|Rounds], Wins, Quest0, Position, Advice) :-
    set_quest_fields([budget(Budget)], Quest0, Quest),
    first_win(Wins, Care, Quest, Position, Open, Found),
    (   Found = Ending-Moves
    ->  keep_line(Moves, Ending, Quest, Position, Advice)
    ;   Open == []
    ->  Advice = lost,
        keep(Quest, Position, lost)
    ;   search(Rounds, Open, Quest, Position, Advice)
    ).

% Open has Ending-Aim for those that were neither found nor ruled out.
first_win([], _, _, _, [], none).
first_win([Ending-Aim|Endings], Care, Quest, Position, Open, Found) :-
    (   is_overdue(Quest)
    ->  Result = unknown(limit)
    ;   ( var(Aim) -> new_aim(Quest, Ending, Position, Aim) ; true ),
        ( Care == quick -> quick_line(Quest, Aim, Result) ; find_line(Quest, Aim, Result) )
    ),
    (   Result = line(_, Moves)
    ->  Open-Found = []-(Ending-Moves)
    ;   ( Result = unreachable(_) -> Open = Rest ; Open = [Ending-Aim|Rest] ),
        first_win(Endings, Care, Quest, Position, Rest, Found)
    ).

keep_line([], Ending, _, State-_, move(none, Room-finish, Ending)) :-
    state_room(State, Room).
keep_line([Move|Moves], Ending, Quest, Position, Advice) :-
    quest_world(Quest, World),
    quest_planner(Quest, Planner),
    play_move(World, Planner, Move, Position, Next),
    keep_line(Moves, Ending, Quest, Next, move(_, Later, _)),
    (   \+ book:hint(Move, at(_), _)
    ->  Aim = Later
    ;   Position = State-_,
        state_room(State, Room),
        Aim = Room-Move
    ),
    Advice = move(Move, Aim, Ending),
    keep(Quest, Position, Advice).

keep(Quest, Position, Advice) :-
    memory_key(Quest, Position, Key),
    max_remembered(Capacity),
    remember(hints, Capacity, Key, Advice).

memory_key(Quest, Position, Key) :-
    quest_world(Quest, World),
    quest_planner(Quest, Planner),
    world_value(World, hash, Hash),
    position_key(Position, Plain),
    Position = State-_,
    state_turn(State, Turn),
    state_health(State, Health),
    variant_sha1(at(Hash, Planner, Plain, Turn, Health), Key).

% Undos is `none`, or a count that brings back a win where one fewer is not
% known to. It doubles the count until it has one, and then halves the gap.
undos(Quest, Timeline, Undos) :-
    timeline_depth(Timeline, Now, _),
    gallop(can_win_after(Quest, Timeline), 0, Now, Undos).

gallop(Wins, TooFew, Most, Undos) :-
    Count is min(Most, 2 * TooFew + 1),
    (   TooFew =:= Most
    ->  Undos = none
    ;   call(Wins, Count)
    ->  bisect(Wins, TooFew, Count, Undos)
    ;   gallop(Wins, Count, Most, Undos)
    ).

bisect(Wins, TooFew, Enough, Undos) :-
    Count is (TooFew + Enough) // 2,
    (   Count =:= TooFew
    ->  Undos = Enough
    ;   call(Wins, Count)
    ->  bisect(Wins, TooFew, Count, Undos)
    ;   bisect(Wins, Count, Enough, Undos)
    ).

% An undo clears the Warden's cached plan. A hopeless position is the slowest to judge,
% so none may take more than a quarter of the time that is left.
can_win_after(Whole, Timeline, Undos) :-
    quest_deadline(Whole, Last),
    get_time(Time),
    Deadline is Time + (Last - Time) / 4,
    set_quest_fields([deadline(Deadline)], Whole, Quest),
    timeline_depth(Timeline, Now, _),
    Depth is Now - Undos,
    moment_at(Timeline, Depth, moment(_, _, State, _)),
    make_mind([], Mind),
    advice(Quest, State-Mind, Advice),
    Advice = move(_, _, _).
