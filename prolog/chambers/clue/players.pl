:- module(clue_players,
          [ style/1,                    % ?Style
            style_candidates/3,         % +Style, +Game, -Candidates
            style_suggestion/4,         % +Style, +Game, +Seed, -Trio
            style_show/6,               % +Style, +Game, +Seed, +Asker, +Choices, -Card
            deduced_suggestion/4,       % +Game, +Notebook, +Room, -Trio
            deduced_rooms/3             % +Game, +Notebook, -Rooms
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists), [member/2, sum_list/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(chance, [seed_with/3, shuffled/3]).
:- use_module(deck, [deck_kinds/2]).
:- use_module(notebook,
              [ card_holders/3, deduce/2, envelope_candidates/3, event_facts/3, game_facts/2,
                game_players/2, notebook_candidates/3, times_shown/4 ]).

/** <module> Computer players

Each decides from a game as its own seat knows it, and so cannot cheat.

  - `random` names any cards at all.
  - `possible` names random cards that may still be in the envelope.
  - `original` follows the assistant that this one descends from. It marks cards
    as held or not, reads each turn once, and never counts a hand. It names the
    cards that have least often been possibly shown.
  - `careful` keeps the full notebook, and names the cards with the fewest other
    places to be. This is also the advice when there is no Python.
*/

:- meta_predicate pick(2, +, -, +, -), cheapest_first(2, +, -).

%!  style(?Style) is nondet.
%
%   Style is a way to play, the strongest first. Python reads these facts too.

style(careful).
style(possible).
style(original).
style(random).

%!  style_candidates(+Style, +Game, -Candidates) is det.
%
%   Candidates lists, by kind, the cards that Style has not ruled out.

style_candidates(Style, Game, Candidates) :-
    (   Style == original
    ->  marks(Game, Marks),
        kind_cards(Game, Kinds),
        maplist(unmarked(Game, Marks), Kinds, Candidates)
    ;   game_facts(Game, Facts),
        envelope_candidates(Game, Facts, Candidates)
    ).

kind_cards(game(Deck, _, _, _), Cards) :-
    deck_kinds(Deck, Kinds),
    pairs_values(Kinds, Cards).

%!  style_suggestion(+Style, +Game, +Seed, -Trio) is det.
%
%   Trio is what Style suggests.

style_suggestion(random, Game, Seed, Trio) :-
    kind_cards(Game, Kinds),
    foldl(pick(no_cost), Kinds, Trio, Seed, _).
style_suggestion(possible, Game, Seed, Trio) :-
    style_candidates(possible, Game, Candidates),
    foldl(pick(no_cost), Candidates, Trio, Seed, _).
style_suggestion(original, Game, Seed, Trio) :-
    style_candidates(original, Game, Candidates),
    game_players(Game, Players),
    foldl(pick(showings(Game, Players)), Candidates, Trio, Seed, _).
style_suggestion(careful, Game, Seed, Trio) :-
    deduce(Game, Notebook),
    notebook_candidates(Game, Notebook, Candidates),
    foldl(pick(doubt(Game, Notebook)), Candidates, Trio, Seed, _).

pick(Cost, Cards, Card, Seed0, Seed) :-
    seed_with(Seed0, 2, Seed),
    shuffled(Seed, Cards, Shuffled),
    cheapest_first(Cost, Shuffled, [Card|_]).

cheapest_first(Cost, Cards, Ranked) :-
    findall(Key-Card, ( member(Card, Cards), call(Cost, Card, Key) ), Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Ranked).

no_cost(_, 0).

showings(Game, Players, Card, Total) :-
    findall(Count, ( member(Player, Players), times_shown(Game, Player, Card, Count) ), Counts),
    sum_list(Counts, Total).

doubt(Game, Notebook, Card, Doubt) :-
    card_holders(Notebook, Card, Holders),
    length(Holders, Places),
    showings(Game, Holders, Card, Showings),
    Doubt is Places + Showings.

%!  style_show(+Style, +Game, +Seed, +Asker, +Choices, -Card) is det.
%
%   Card is the one of Choices that Style shows to Asker.

style_show(Style, game(_, _, Me, Entries), Seed, Asker, Choices, Card) :-
    (   Style == careful,
        member(_-suggests(Asker, _, Answers), Entries),
        memberchk(Me-Again, Answers),
        memberchk(Again, Choices)
    ->  Card = Again
    ;   shuffled(Seed, Choices, [Card|_])
    ).

%!  deduced_suggestion(+Game, +Notebook, +Room, -Trio) is det.
%
%   Trio is the best suggestion that deduction alone finds, in Room or, if that
%   is `anywhere`, in the best room.

deduced_suggestion(Game, Notebook, Room, [Who, What, Where]) :-
    notebook_candidates(Game, Notebook, Candidates),
    maplist(cheapest_first(doubt(Game, Notebook)), Candidates, [[Who|_], [What|_], [Best|_]]),
    (   Room == anywhere
    ->  Where = Best
    ;   Where = Room
    ).

%!  deduced_rooms(+Game, +Notebook, -Rooms) is det.
%
%   Rooms may be in the envelope, the most promising first.

deduced_rooms(Game, Notebook, Rooms) :-
    notebook_candidates(Game, Notebook, [_, _, Possible]),
    cheapest_first(doubt(Game, Notebook), Possible, Rooms).

                 /*******************************
                 *      THE ORIGINAL'S MARKS    *
                 *******************************/

marks(Game, Marks) :-
    Game = game(_, _, _, Entries),
    findall(Fact,
            ( member(_-Event, Entries), event_facts(Game, Event, Facts), member(Fact, Facts) ),
            InOrder),
    foldl(mark, InOrder, [], Marks).

mark(Fact, Marks0, Marks) :-
    (   Fact = some(Player, Trio)
    ->  (   include(may_have(Marks0, Player), Trio, [Card])
        ->  Marks = [has(Player, Card)|Marks0]
        ;   Marks = Marks0
        )
    ;   Marks = [Fact|Marks0]
    ).

may_have(Marks, Player, Card) :-
    \+ memberchk(lacks(Player, Card), Marks),
    \+ ( memberchk(has(Other, Card), Marks), Other \== Player ).

unmarked(Game, Marks, Cards, Candidates) :-
    include(may_have(Marks, envelope), Cards, Unheld),
    game_players(Game, Players),
    (   member(Card, Unheld),
        \+ ( member(Player, Players), may_have(Marks, Player, Card) )
    ->  Candidates = [Card]
    ;   Candidates = Unheld
    ).
