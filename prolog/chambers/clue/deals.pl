:- module(clue_deals,
          [ open_hands/3,               % +Sizes, +Cards, -Hands
            constrain/3,                % +Constraint, +Hands0, -Hands
            fitting_deal/2,             % +Hands, -Deal
            fitting_deal/3,             % +Hands, +Guess, -Deal
            possible_cards/3            % +Hands, +Indexes, -Possible
          ]).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, nth0/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which deals fit: a complete search

A set of cards is an integer with one bit a card. What is known of a holder is
hand(Size, Has, May, Rules): how many cards, those surely held, those possibly
held, and rules some(Set) or not_all(Set). A deal is one set for each hand.

The search has three parts. settle/2 draws the easy conclusions. repair/3 finds
a deal with the right hand sizes, or proves that there is none, by bipartite
matching. Only when that deal breaks a rule does the search branch.
*/

%!  open_hands(+Sizes, +Cards, -Hands) is det.
%
%   Hands of these Sizes share the set Cards, and nothing more is known.

open_hands(Sizes, Cards, Hands) :-
    findall(hand(Size, 0, Cards, []), member(Size, Sizes), Hands).

%!  constrain(+Constraint, +Hands0, -Hands) is det.
%
%   Constraint is Index-Limit, for the hand at Index from 0. Limit is has(Set),
%   lacks(Set), some(Set) or not_all(Set).

constrain(Index-Limit, [Hand0|Hands0], [Hand|Hands]) :-
    (   Index =:= 0
    ->  limit(Limit, Hand0, Hand),
        Hands = Hands0
    ;   Hand = Hand0,
        Next is Index - 1,
        constrain(Next-Limit, Hands0, Hands)
    ).

limit(has(Set), hand(Size, Has0, May, Rules), hand(Size, Has, May, Rules)) :-
    Has is Has0 \/ Set.
limit(lacks(Set), hand(Size, Has, May0, Rules), hand(Size, Has, May, Rules)) :-
    May is May0 /\ \Set.
limit(some(Set), hand(Size, Has, May, Rules), hand(Size, Has, May, [some(Set)|Rules])).
limit(not_all(Set), hand(Size, Has, May, Rules), hand(Size, Has, May, [not_all(Set)|Rules])).

%!  fitting_deal(+Hands, -Deal) is semidet.
%!  fitting_deal(+Hands, +Guess, -Deal) is semidet.
%
%   Deal fits Hands. It keeps much of Guess, a deal that need not fit.

fitting_deal(Hands, Deal) :-
    findall(0, member(_, Hands), Nothing),
    fitting_deal(Hands, Nothing, Deal).

fitting_deal(Hands0, Guess, Deal) :-
    settle(Hands0, Hands),
    repair(Hands, Guess, Repaired),
    findall(Choice, broken_rule(Hands, Repaired, Choice), Choices),
    (   sort(Choices, [choice(_, Index, Card)|_])
    ->  once(( member(Limit, [has(Card), lacks(Card)]),
               constrain(Index-Limit, Hands, Narrower),
               fitting_deal(Narrower, Repaired, Deal)
             ))
    ;   Deal = Repaired
    ).

% Short rules in nearly full hands sort first: they fail soonest.
broken_rule(Hands, Deal, choice(Freedom, Index, Card)) :-
    nth0(Index, Hands, hand(Size, Has, _, Rules)),
    Rules \== [],
    nth0(Index, Deal, Held),
    member(Rule, Rules),
    (   Rule = some(Set)
    ->  Set /\ Held =:= 0
    ;   Rule = not_all(Set),
        Set /\ \Held =:= 0
    ),
    length(Rules, Count),
    Freedom is popcount(Set) * (Size - popcount(Has)) * 16 // (Count + 1),
    Card is Set /\ -Set.

%!  possible_cards(+Hands, +Indexes, -Possible) is semidet.
%
%   Possible has a set for each of Indexes: exactly the cards which that hand
%   holds in some fitting deal. Fails if none fits.

possible_cards(Hands0, Indexes, Possible) :-
    settle(Hands0, Hands),
    fitting_deal(Hands, Deal),
    foldl(probe, Indexes, probing(Hands, Deal, Deal), probing(_, _, Seen)),
    findall(Set, ( member(Index, Indexes), nth0(Index, Seen, Set) ), Possible).

% Every deal found vouches for all its placings, which then need no search.
probe(Index, probing(Hands, Latest, Seen), Done) :-
    nth0(Index, Hands, hand(_, _, May, _)),
    nth0(Index, Seen, Vouched),
    Doubtful is May /\ \Vouched,
    (   Doubtful =:= 0
    ->  Done = probing(Hands, Latest, Seen)
    ;   Card is Doubtful /\ -Doubtful,
        constrain(Index-has(Card), Hands, Supposed),
        (   fitting_deal(Supposed, Latest, Deal)
        ->  maplist(either, Seen, Deal, Wider),
            probe(Index, probing(Hands, Deal, Wider), Done)
        ;   constrain(Index-lacks(Card), Hands, Narrower),
            settle(Narrower, Settled),
            probe(Index, probing(Settled, Latest, Seen), Done)
        )
    ).

either(Set1, Set2, Union) :-
    Union is Set1 \/ Set2.

                 /*******************************
                 *       EASY CONCLUSIONS       *
                 *******************************/

settle(Hands0, Hands) :-
    census(Hands0, 0, 0, 0, 0, Placed, Sole),
    maplist(tighten(Placed, Sole), Hands0, Hands1),
    (   Hands1 == Hands0
    ->  Hands = Hands0
    ;   settle(Hands1, Hands)
    ).

% Placed cards have a known holder; Sole cards have only one place left to be.
census([], Total, Placed, Once, Twice, Placed, Sole) :-
    popcount(Once) =:= Total,
    Sole is Once /\ \Twice.
census([hand(Size, Has, May, _)|Hands], Total0, Placed0, Once0, Twice0, Placed, Sole) :-
    Has /\ Placed0 =:= 0,
    Total is Total0 + Size,
    Placed1 is Placed0 \/ Has,
    Twice is Twice0 \/ (Once0 /\ May),
    Once is Once0 \/ May,
    census(Hands, Total, Placed1, Once, Twice, Placed, Sole).

tighten(Placed, Sole, hand(Size, Has0, May0, Rules0), hand(Size, Has, May, Rules)) :-
    May1 is May0 /\ (Has0 \/ \Placed),
    Has1 is Has0 \/ (May1 /\ Sole),
    Has1 /\ \May1 =:= 0,
    apply_rules(Rules0, Has1, May1, Has2, May2, Rules),
    Free is Size - popcount(Has2),
    reserve(Rules, Has2, Free, 0, Spare, Reserved),
    Spare >= 0,
    (   Spare =:= 0
    ->  May is May2 /\ (Has2 \/ Reserved)
    ;   May = May2
    ),
    (   popcount(May) =:= Size
    ->  Has = May
    ;   popcount(May) > Size,
        Has = Has2
    ).

apply_rules([], Has, May, Has, May, []).
apply_rules([Rule|Rules0], Has0, May0, Has, May, Rules) :-
    apply_rule(Rule, Has0, May0, Has1, May1, Rules, Rest),
    apply_rules(Rules0, Has1, May1, Has, May, Rest).

apply_rule(some(Set), Has0, May, Has, May, Rules, Rest) :-
    Left is Set /\ May,
    (   Left /\ Has0 =\= 0
    ->  Has = Has0, Rules = Rest
    ;   popcount(Left) =:= 1
    ->  Has is Has0 \/ Left, Rules = Rest
    ;   Left =\= 0,
        Has = Has0, Rules = [some(Left)|Rest]
    ).
apply_rule(not_all(Set), Has, May0, Has, May, Rules, Rest) :-
    Left is Set /\ \Has,
    (   Left /\ \May0 =\= 0
    ->  May = May0, Rules = Rest
    ;   popcount(Left) =:= 1
    ->  May is May0 /\ \Left, Rules = Rest
    ;   Left =\= 0,
        May = May0, Rules = [not_all(Left)|Rest]
    ).

% Unmet rules with no card in common each need a free place of their own.
reserve([], _, Spare, Reserved, Spare, Reserved).
reserve([Rule|Rules], Has, Free, Reserved0, Spare, Reserved) :-
    (   Rule = some(Set), Set /\ (Has \/ Reserved0) =:= 0
    ->  Fewer is Free - 1,
        Reserved1 is Reserved0 \/ Set,
        reserve(Rules, Has, Fewer, Reserved1, Spare, Reserved)
    ;   reserve(Rules, Has, Free, Reserved0, Spare, Reserved)
    ).

                 /*******************************
                 *           MATCHING           *
                 *******************************/

repair(Hands, Guess, Deal) :-
    keep(Hands, Guess, Shares, 0, 0, Pool),
    fill(Shares, Pool, Deal).

% Each hand keeps what it may of its guess. The other cards go to the pool.
keep([], [], [], All, Kept, Pool) :-
    Pool is All /\ \Kept.
keep([hand(Size, _, May, _)|Hands], [Guess|Guesses], [share(Size, May, Held)|Shares],
     All0, Kept0, Pool) :-
    Held is Guess /\ May,
    All is All0 \/ May,
    Kept is Kept0 \/ Held,
    keep(Hands, Guesses, Shares, All, Kept, Pool).

fill(Shares0, Pool0, Deal) :-
    (   Pool0 =:= 0
    ->  maplist(arg(3), Shares0, Deal)
    ;   once(( exchange(share(Size, May, Held0), Others0, Shares0,
                        share(Size, May, Held), Others, Shares),
               popcount(Held0) < Size
             )),
        fetch(May, Others0, Others, Pool0, Pool, Card),
        Held is Held0 \/ Card,
        fill(Shares, Pool, Deal)
    ).

% Card is one of Wanted: from the pool, or from a share that gets another in its place.
fetch(Wanted, Shares0, Shares, Pool0, Pool, Card) :-
    Loose is Wanted /\ Pool0,
    (   Loose =\= 0
    ->  Card is Loose /\ -Loose,
        Pool is Pool0 xor Card,
        Shares = Shares0
    ;   once(( exchange(share(Size, May, Held0), Others0, Shares0,
                        share(Size, May, Held), Others, Shares),
               Held0 /\ Wanted =\= 0
             )),
        Wider is Wanted \/ May,
        fetch(Wider, Others0, Others, Pool0, Pool, Fetched),
        (   Fetched /\ Wanted =\= 0
        ->  Card = Fetched, Held = Held0
        ;   Offered is Held0 /\ Wanted,
            Card is Offered /\ -Offered,
            Held is (Held0 xor Card) \/ Fetched
        )
    ).

% Two selections at the same position, so that the shares stay in order.
exchange(Old, Olds, [Old|Olds], New, News, [New|News]).
exchange(Old, [Skipped|Olds], [Skipped|List0], New, [Kept|News], [Kept|List]) :-
    exchange(Old, Olds, List0, New, News, List).
