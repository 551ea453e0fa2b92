:- module(clue_notebook,
          [ event_facts/3,              % +Game, +Event, -Facts
            game_facts/2,               % +Game, -Facts
            game_holders/2,             % +Game, -Holders
            game_players/2,             % +Game, -Names
            players_after/3,            % +Names, +Player, -Others
            facts_fit/2,                % +Game, +Facts
            facts_fit_any_sizes/2,      % +Game, +Facts
            deduce/2,                   % +Game, -Notebook
            card_holders/3,             % +Notebook, +Card, -Holders
            notebook_candidates/3,      % +Game, +Notebook, -Candidates
            envelope_candidates/3,      % +Game, +Facts, -Candidates
            imagined_deal/3,            % +Game, +Shuffled, -Deal
            times_shown/4               % +Game, +Player, +Card, -Count
          ]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/3]).
:- use_module(library(lists),
              [append/3, member/2, nth0/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(deals,
              [constrain/3, fitting_deal/2, fitting_deal/3, open_hands/3, possible_cards/3]).
:- use_module(deck, [deck_cards/2, deck_kinds/2, deck_showing/2]).

/** <module> The notebook: everything that follows from what one player has seen

A game, as one player knows it, is game(Deck, Seats, Me, Entries). Seats pairs
each player with a hand size, in turn order. Entries pairs a number with an event:

  - hand(Player, Cards) and face_up(Cards)
  - moves(Player, Room)
  - suggests(Player, Trio, Answers), each answer Player-Card or Player-unseen
  - accuses(Player, Trio, Verdict), where Verdict is `right` or `wrong`
  - has(Player, Card), for a card glimpsed

Events give facts about holders. A holder is a player, `envelope` or `face_up`.
A fact is has(Holder, Card), lacks(Holder, Card), some(Player, Cards) or
not_all(envelope, Trio). What a player asks for is never a fact: anyone may bluff.
*/

:- meta_predicate within_budget(0).

%!  event_facts(+Game, +Event, -Facts) is det.
%
%   Facts are what Event proves by itself.

event_facts(Game, Event, Facts) :-
    findall(Fact, proves(Event, Game, Fact), Facts).

proves(hand(Player, Hand), game(Deck, _, _, _), Fact) :-
    whole_hand(Deck, Player, Hand, Fact).
proves(face_up(Cards), game(Deck, _, _, _), Fact) :-
    whole_hand(Deck, face_up, Cards, Fact).
proves(has(Player, Card), _, has(Player, Card)).
proves(accuses(_, Trio, wrong), _, not_all(envelope, Trio)).
proves(accuses(_, Trio, right), _, has(envelope, Card)) :-
    member(Card, Trio).
proves(suggests(Player, Trio, Answers), Game, lacks(Other, Card)) :-
    passed(Game, Player, Answers, Other),
    member(Card, Trio).
proves(suggests(_, Trio, Answers), _, Fact) :-
    member(Other-Card, Answers),
    (   Card == unseen
    ->  Fact = some(Other, Trio)
    ;   Fact = has(Other, Card)
    ).

whole_hand(Deck, Holder, Hand, Fact) :-
    deck_cards(Deck, Cards),
    member(Card, Cards),
    (   memberchk(Card, Hand)
    ->  Fact = has(Holder, Card)
    ;   Fact = lacks(Holder, Card)
    ).

passed(Game, Player, Answers, Other) :-
    Game = game(Deck, _, _, _),
    game_players(Game, Names),
    players_after(Names, Player, Others),
    (   deck_showing(Deck, first), Answers = [Shower-_]
    ->  once(append(Asked, [Shower|_], Others))
    ;   Asked = Others
    ),
    member(Other, Asked),
    \+ memberchk(Other-_, Answers).

%!  game_facts(+Game, -Facts) is det.
%
%   Facts is the set of what the entries of Game prove one by one.

game_facts(Game, Facts) :-
    Game = game(_, _, _, Entries),
    findall(Fact, ( member(_-Event, Entries), proves(Event, Game, Fact) ), All),
    sort(All, Facts).

%!  game_players(+Game, -Names) is det.
%
%   Names are the players in turn order.

game_players(game(_, Seats, _, _), Names) :-
    pairs_keys(Seats, Names).

%!  game_holders(+Game, -Holders) is det.
%
%   Holders are the players, then `envelope`, then `face_up`.

game_holders(Game, Holders) :-
    game_players(Game, Names),
    append(Names, [envelope, face_up], Holders).

%!  players_after(+Names, +Player, -Others) is det.
%
%   Others are the rest of Names, in the order in which they answer Player.

players_after(Names, Player, Others) :-
    once(append(Before, [Player|After], Names)),
    append(After, Before, Others).

%!  facts_fit(+Game, +Facts) is semidet.
%
%   Some deal to the seats of Game makes all Facts true.

facts_fit(Game, Facts) :-
    facts_hands(Game, Facts, Hands),
    within_budget(fitting_deal(Hands, _)).

%!  facts_fit_any_sizes(+Game, +Facts) is semidet.
%
%   As facts_fit/2, if each player could hold any number of cards.

facts_fit_any_sizes(Game, Facts) :-
    Game = game(Deck, Seats, _, _),
    deck_cards(Deck, Cards),
    length(Cards, Count),
    % Every hand grows by the size of the deck, and blank cards fill what is left.
    findall(Size, ( member(_-Own, Seats), Size is Own + Count ), Sizes),
    length(Seats, Players),
    Blanks is Players * Count,
    sized_hands(Game, Sizes, Blanks, Facts, Hands),
    within_budget(fitting_deal(Hands, _)).

%!  deduce(+Game, -Notebook) is semidet.
%
%   Notebook pairs each holder with the cards that it holds in at least one
%   deal that fits Game. Fails if no deal fits.

deduce(Game, Notebook) :-
    game_facts(Game, Facts),
    game_holders(Game, Holders),
    may_hold(Game, Facts, Holders, Cards),
    pairs_keys_values(Notebook, Holders, Cards).

may_hold(Game, Facts, Wanted, Cards) :-
    facts_hands(Game, Facts, Hands),
    game_holders(Game, Holders),
    maplist(position(Holders), Wanted, Indexes),
    within_budget(possible_cards(Hands, Indexes, Sets)),
    maplist(set_cards(Game), Sets, Cards).

%!  card_holders(+Notebook, +Card, -Holders) is det.
%
%   Holders are the places where Card may be.

card_holders(Notebook, Card, Holders) :-
    findall(Holder, ( member(Holder-Cards, Notebook), memberchk(Card, Cards) ), Holders).

%!  notebook_candidates(+Game, +Notebook, -Candidates) is det.
%
%   Candidates lists, for each kind, the cards that may be in the envelope.

notebook_candidates(game(Deck, _, _, _), Notebook, Candidates) :-
    memberchk(envelope-Possible, Notebook),
    deck_kinds(Deck, Kinds),
    findall(Left, ( member(_-Cards, Kinds), include(among(Possible), Cards, Left) ), Candidates).

among(Cards, Card) :-
    memberchk(Card, Cards).

%!  envelope_candidates(+Game, +Facts, -Candidates) is semidet.
%
%   As notebook_candidates/3 for one who knows just Facts, and much quicker.

envelope_candidates(Game, Facts, Candidates) :-
    may_hold(Game, Facts, [envelope], [Possible]),
    notebook_candidates(Game, [envelope-Possible], Candidates).

%!  imagined_deal(+Game, +Shuffled, -Deal) is semidet.
%
%   Deal pairs each holder with cards, so as to fit Game while staying near
%   what dealing the cards Shuffled would give.

imagined_deal(Game, Shuffled, Deal) :-
    game_facts(Game, Facts),
    facts_hands(Game, Facts, Hands),
    Game = game(Deck, _, _, _),
    deck_cards(Deck, Cards),
    foldl(dealt_set(Cards), Hands, Guess, Shuffled, []),
    within_budget(fitting_deal(Hands, Guess, Sets)),
    game_holders(Game, Holders),
    maplist(set_cards(Game), Sets, Held),
    pairs_keys_values(Deal, Holders, Held).

dealt_set(Cards, hand(Size, _, _, _), Set, Pile, Rest) :-
    length(Dealt, Size),
    append(Dealt, Rest, Pile),
    cards_set(Cards, Dealt, Set).

%!  times_shown(+Game, +Player, +Card, -Count) is det.
%
%   Player has Count times shown an unseen card to a suggestion that named Card.

times_shown(game(_, _, _, Entries), Player, Card, Count) :-
    findall(Number,
            ( member(Number-suggests(_, Trio, Answers), Entries),
              memberchk(Player-unseen, Answers),
              memberchk(Card, Trio)
            ),
            Numbers),
    length(Numbers, Count).

                 /*******************************
                 *      FACTS AS SETS OF BITS   *
                 *******************************/

facts_hands(Game, Facts, Hands) :-
    Game = game(_, Seats, _, _),
    pairs_values(Seats, Sizes),
    sized_hands(Game, Sizes, 0, Facts, Hands).

sized_hands(Game, Sizes, Blanks, Facts, Hands) :-
    Game = game(Deck, _, _, _),
    deck_cards(Deck, Cards),
    length(Cards, Count),
    sum_list(Sizes, Dealt),
    FaceUp is Count + Blanks - Dealt - 3,
    append(Sizes, [3, FaceUp], AllSizes),
    Everything is (1 << (Count + Blanks)) - 1,
    open_hands(AllSizes, Everything, Open),
    deck_kinds(Deck, Kinds),
    findall(some(envelope, OfKind), member(_-OfKind, Kinds), OneOfEach),
    append(Facts, OneOfEach, All),
    game_holders(Game, Holders),
    foldl(add_fact(Holders, Cards), All, Open, Hands).

add_fact(Holders, Cards, Fact, Hands0, Hands) :-
    Fact =.. [Relation, Holder, Named],
    position(Holders, Holder, Index),
    (   is_list(Named)
    ->  cards_set(Cards, Named, Set)
    ;   add_card(Cards, Named, 0, Set)
    ),
    Limit =.. [Relation, Set],
    constrain(Index-Limit, Hands0, Hands).

cards_set(Cards, Some, Set) :-
    foldl(add_card(Cards), Some, 0, Set).

add_card(Cards, Card, Set0, Set) :-
    position(Cards, Card, Index),
    Set is Set0 \/ (1 << Index).

set_cards(game(Deck, _, _, _), Set, Some) :-
    deck_cards(Deck, Cards),
    findall(Card, ( nth0(Index, Cards, Card), getbit(Set, Index) =:= 1 ), Some).

position(List, Element, Index) :-
    once(nth0(Index, List, Element)).

within_budget(Goal) :-
    call_with_inference_limit(Goal, 100_000_000, Result),
    (   Result == inference_limit_exceeded
    ->  throw(echoes_error(limit, "this log is too tangled to deduce within the search limit"))
    ;   true
    ).
