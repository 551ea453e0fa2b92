:- module(clue_rivals,
          [ rivals/3,                   % +Game, +Notebook, -Rivals
            cards_to_show/4,            % +Game, +Notebook, +Rival, -Ranked
            best_to_show/4,             % +Game, +Asker, +Choices, -Best
            rival_warning/2,            % +Rival, -Text
            rival_summary/3             % +Game, +Rival, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(chance, [shuffled/3]).
:- use_module(deck, [deck_cards/2]).
:- use_module(notebook,
              [ card_holders/3, deduce/2, envelope_candidates/3, game_facts/2, game_players/2,
                imagined_deal/3 ]).
:- use_module(prose, [cards_phrase/4]).

/** <module> What the other players can know

A rival is rival(Player, Seen, AtMost, About). Seen are the cards of mine that
Player was shown. AtMost bounds the answers still open to Player, and is
certain: it uses the public turns, Seen, and what my notebook proves that Player
holds or was shown. About is an estimate, the median over a few deals that fit
the log, in which Player also knows a whole hand and each card shown.
*/

:- meta_predicate known_to(+, +, 3, -).

%!  rivals(+Game, +Notebook, -Rivals) is det.
%
%   Rivals are the other players, except those out after a wrong accusation.

rivals(Game, Notebook, Rivals) :-
    Game = game(Deck, _, Me, Entries),
    deck_cards(Deck, Cards),
    findall(Deal,
            ( between(1, 3, Seed),
              shuffled(Seed, Cards, Pile),
              imagined_deal(Game, Pile, Deal)
            ),
            Deals),
    game_players(Game, Players),
    findall(rival(Player, Seen, AtMost, About),
            ( member(Player, Players),
              Player \== Me,
              \+ memberchk(_-accuses(Player, _, wrong), Entries),
              seen_by(Game, Player, Seen),
              surely_open(Game, Notebook, Player, Candidates),
              answer_count(Candidates, AtMost),
              maplist(open_in_deal(Game, Player), Deals, Counts),
              msort(Counts, [_, About, _])
            ),
            Rivals).

seen_by(game(_, _, Me, Entries), Player, Seen) :-
    memberchk(_-hand(Me, Hand), Entries),
    findall(Card,
            ( member(_-suggests(Player, Trio, Answers), Entries),
              memberchk(Me-Logged, Answers),
              (   Logged == unseen
              ->  only_choice([Me-Hand], Me, Trio, Card)
              ;   Card = Logged
              )
            ),
            Cards),
    sort(Cards, Seen).

answer_count([Who, What, Where], Count) :-
    maplist(length, [Who, What, Where], [A, B, C]),
    Count is A * B * C.

surely_open(Game, Notebook, Player, Candidates) :-
    known_to(Game, Player, only_choice(Notebook), Shown),
    Game = game(Deck, _, _, _),
    deck_cards(Deck, Cards),
    findall(Fact, ( member(Card, Cards), own_card(Notebook, Player, Card, Fact) ), Own),
    append(Own, Shown, Facts),
    envelope_candidates(Game, Facts, Candidates).

own_card(Notebook, Player, Card, Fact) :-
    card_holders(Notebook, Card, Holders),
    (   Holders == [Player]
    ->  Fact = has(Player, Card)
    ;   \+ memberchk(Player, Holders),
        Fact = lacks(Player, Card)
    ).

open_in_deal(Game, Player, Deal, Count) :-
    known_to(Game, Player, first_choice(Deal), Shown),
    memberchk(Player-Hand, Deal),
    findall(has(Player, Card), member(Card, Hand), Own),
    append(Own, Shown, Facts),
    envelope_candidates(Game, Facts, Candidates),
    answer_count(Candidates, Count).

only_choice(Notebook, Shower, Trio, Card) :-
    choices(Notebook, Shower, Trio, [Card]).

first_choice(Deal, Shower, Trio, Card) :-
    choices(Deal, Shower, Trio, [Card|_]).

choices(Holdings, Shower, Trio, Choices) :-
    memberchk(Shower-Cards, Holdings),
    findall(Card, ( member(Card, Trio), memberchk(Card, Cards) ), Choices).

% Facts follow from the turns as Player saw them. Guess names a card that only Player saw.
known_to(game(Deck, Seats, _, Entries), Player, Guess, Facts) :-
    findall(Number-Seen,
            ( member(Number-Event, Entries), as_seen_by(Event, Player, Guess, Seen) ),
            Theirs),
    game_facts(game(Deck, Seats, Player, Theirs), Facts).

as_seen_by(face_up(Cards), _, _, face_up(Cards)).
as_seen_by(accuses(Who, Trio, Verdict), _, _, accuses(Who, Trio, Verdict)).
as_seen_by(suggests(Who, Trio, Answers), Player, Guess, suggests(Who, Trio, Seen)) :-
    findall(Shower-Card,
            ( member(Shower-Logged, Answers),
              (   Who \== Player
              ->  Card = unseen
              ;   Logged == unseen, call(Guess, Shower, Trio, Guessed)
              ->  Card = Guessed
              ;   Card = Logged
              )
            ),
            Seen).

%!  cards_to_show(+Game, +Notebook, +Rival, -Ranked) is det.
%
%   Ranked pairs each card of my hand with the reason to show it to the player
%   Rival, the card that gives least away first.

cards_to_show(Game, Notebook, Rival, Ranked) :-
    Game = game(_, _, Me, _),
    memberchk(Me-Hand, Notebook),
    surely_open(Game, Notebook, Rival, Candidates),
    findall(Cost-(Card-Reason),
            ( member(Card, Hand), showing_cost(Game, Rival, Candidates, Card, Cost, Reason) ),
            Costed),
    keysort(Costed, Sorted),
    pairs_values(Sorted, Ranked).

% Striking one of N candidates removes a share 1/N of the rival's answers.
showing_cost(Game, Rival, Candidates, Card, Cost, Reason) :-
    Game = game(_, _, Me, Entries),
    (   seen_by(Game, Rival, Seen), memberchk(Card, Seen)
    ->  Cost = cost(0, 0, 0),
        format(string(Reason), "~w has seen it already", [Rival])
    ;   member(OfKind, Candidates), memberchk(Card, OfKind)
    ->  length(OfKind, Count),
        Share is 1.0 / Count,
        (   member(_-suggests(_, _, Answers), Entries), memberchk(Me-Card, Answers)
        ->  Cost = cost(2, Share, 0)
        ;   Cost = cost(2, Share, 1)
        ),
        format(string(Reason), "it narrows the search least for ~w", [Rival])
    ;   Cost = cost(1, 0, 0),
        format(string(Reason), "~w can already tell that it is not in the envelope", [Rival])
    ).

%!  best_to_show(+Game, +Asker, +Choices, -Best) is det.
%
%   Best is Card-Reason, for the one of Choices that gives least away.

best_to_show(Game, Asker, Choices, Card-Reason) :-
    deduce(Game, Notebook),
    cards_to_show(Game, Notebook, Asker, Ranked),
    once(( member(Card-Reason, Ranked), memberchk(Card, Choices) )).

%!  rival_warning(+Rival, -Text) is semidet.
%
%   Rival is close to the answer, as Text says.

rival_warning(rival(Player, _, AtMost, About), Text) :-
    (   AtMost =:= 1
    ->  format(string(Text), "~w has seen enough to know the answer.", [Player])
    ;   AtMost =< 4
    ->  format(string(Text), "~w is close: at most ~d answers left.", [Player, AtMost])
    ;   About =:= 1
    ->  format(string(Text), "~w may know the answer already (an estimate).", [Player])
    ;   About =< 4,
        format(string(Text), "~w may be close: about ~d answers left (an estimate).",
               [Player, About])
    ).

%!  rival_summary(+Game, +Rival, -Text) is det.
%
%   Text says how much Rival can know.

rival_summary(Game, rival(Player, Seen, AtMost, About), Text) :-
    (   Seen == []
    ->  Shown = "none of your cards"
    ;   cards_phrase(Game, and, Seen, Cards),
        string_concat("your ", Cards, Shown)
    ),
    format(string(Text), "~w has seen ~w. Answers left: at most ~d, perhaps ~d.",
           [Player, Shown, AtMost, About]).
