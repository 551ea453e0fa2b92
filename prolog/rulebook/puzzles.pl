:- module(puzzles, []).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../chambers/contract', [chamber_outcomes/2]).
:- use_module('../chambers/visit', [opening_puzzle/3]).
:- use_module('../model/book').
:- use_module('../model/logic', [true_now/3]).
:- use_module('../model/state', [state_health/2, state_room/2]).
:- use_module('../model/table', [fact_part/3, flowed/2, is_a/3, world_member/3, world_value/3]).
:- use_module(light, [is_lit/2]).

/** <module> Chambers, as the dungeon sees them: a way in, and outcomes
*/

book:kind(chamber, [chamber, thing, named]).

book:fact(chamber(new(chamber), name, room, word, settings, text), many).
book:fact(outcome(chamber, word, list(effect), text), 2).
book:fact(walkthrough(chamber, word, some(text)), 2).

book:form(condition, outcome(chamber, word)).

book:value(lone(Puzzle), lone, Puzzle).
book:value(chamber(Id, _, _, Kind, Settings, _), puzzle(Id), Kind-Settings).
book:value(chamber(Id, _, _, _, _, Written), text(Id), Text) :- flowed(Written, Text).
book:value(outcome(Chamber, Outcome, Effects, _), effects(Chamber, Outcome), Effects).
book:value(outcome(Chamber, Outcome, _, Written), outcome_text(Chamber, Outcome), Text) :-
    flowed(Written, Text).
book:listed(chamber(Id, _, Room, _, _, _), fixtures(Room), Id).
book:listed(walkthrough(Chamber, Outcome, Lines), walkthroughs(Chamber), Outcome-Lines).

book:fault(chamber(Id, _, _, Kind, _, _), World, Words) :-
    (   chamber_outcomes(Kind, _)
    ->  catch(( \+ opening_puzzle(World, Id, _),
                Words = ["a puzzle's settings are a list of name=value, each name once"]
              ),
              echoes_error(_, Message),
              Words = ["bad puzzle: ", Message])
    ;   Words = ["no kind of chamber is called ", term(Kind)]
    ).
book:fault(Fact, World, ["this chamber never ends in ", term(Outcome), "; its outcomes are ",
                         listed(Outcomes)]) :-
    (   member(Fact, [outcome(Chamber, Outcome, _, _), walkthrough(Chamber, Outcome, _)])
    ;   fact_part(Fact, condition, Condition),
        sub_term(outcome(Chamber, Outcome), Condition)
    ),
    world_value(World, puzzle(Chamber), Kind-_),
    chamber_outcomes(Kind, Outcomes),
    \+ memberchk(Outcome, Outcomes).

% Rules

book:given(chamber(Chamber, Room), World) :-
    ( var(Room) -> is_a(World, room, Room) ; true ),
    world_member(World, fixtures(Room), Chamber),
    is_a(World, chamber, Chamber).

book:condition(outcome(Chamber, Outcome), _, mark(outcome(Chamber, Outcome)) = true).

book:forgettable(outcome(_, Outcome)) :- Outcome \== won.

book:action(enter(Chamber), [player],
            [ in(Room),
              can_see(Room) else too_dark,
              chamber(Chamber, Room) else no_chamber(Chamber),
              not(outcome(Chamber, won)) else already_won(Chamber) ],
            [inside := Chamber], entered(Chamber)).

% Words

book:verb(enter) --> [enter] | [join] | [cross] | [explore] | [solve] | [stand, in]
                   | ( [get] | [jump] | [squeeze] ), ( [in] | [into] | [inside] | [through] ).
book:verb(play) --> [play], ( [] | [with] ).
book:verb(sit) --> [sit], ( [down] | [] ), ( [at] | [on] | [on, top, of] | [in] | [with] | [] ).

book:means(enter, none, World, State, enter(Chamber)) :-
    is_lit(World, State),
    state_room(State, Room),
    findall(Each, book:given(chamber(Each, Room), World), [Chamber]).
book:means(Verb, Chamber, World, _, enter(Chamber)) :-
    memberchk(Verb, [open, play, travel, use]),
    is_a(World, chamber, Chamber).
book:means(play, none, _, _, as(enter)).
book:means(Verb, Thing, World, State, enter(Table)) :-
    memberchk(Verb, [sit, talk]),
    ( Thing == none -> book:means(enter, none, World, State, enter(Table)) ; Table = Thing ),
    world_value(World, puzzle(Table), clue-_).

book:suits(enter, Thing, World, _) :- is_a(World, chamber, Thing).

book:help(World, "Puzzles  enter, leave, reset") :- world_value(World, all(chamber), _).

book:hint(enter(_), at(Where), ["A puzzle", Where, " has a reward that you can use."]).

% Prose

book:told(entered(Chamber), World, _) -->
    { world_value(World, text(Chamber), Text) },
    [title-[capital(name(Chamber))], plain-[Text], also(briefing)].
book:told(reentered(Chamber), _, _) -->
    [title-[capital(name(Chamber))], also(look), note-["Type help for the rules."]].
book:told(left(Chamber), _, _) -->
    [plain-["You step away from ", the(Chamber), ". It will keep."], also(look)].
book:told(puzzle_reset, _, _) -->
    [plain-["All is as you first found it."], also(look)].
book:told(outcome(Chamber, Outcome), World, State) -->
    { state_room(State, Room) },
    ( { world_value(World, outcome_text(Chamber, Outcome), Text) } -> [plain-[Text]] ; [] ),
    [note-["You are back in ", the(Room), "."], also(danger)].
book:told(reward(Effect), _, State) -->
    { state_health(State, Health) },
    ( { reward(Effect, Health, Draft) } -> [Draft] ; [] ).

reward(give(Item), _, good-["You now carry ", the(Item), "."]).
reward(open(Barrier), _, good-[capital(the(Barrier)), " now stands open."]).
reward(heal(_), Health, good-["Your health is now ", Health, "."]).
reward(hurt(Amount), Health, danger-["It costs ", Amount, " health; you have ", Health, " left."]).

book:sight(Chamber, World, State, good-["You could enter ", the(Chamber), " here."]) :-
    is_a(World, chamber, Chamber),
    \+ true_now(outcome(Chamber, won), World, State).

book:refusal(no_chamber(Thing), _, _) --> ["You cannot enter ", the(Thing), "."].
book:refusal(already_won(Chamber), _, _) --> [capital(the(Chamber)), " has given you all it had."].
