:- module(clue_why,
          [ conflict/2,                 % +Game, -Reasons
            why_text/5,                 % +Game, +Unit, +Card, +Holders, -Text
            reasons_text/4,             % +Game, +Unit, +Reasons, -Text
            why_question/4              % +Game, +Words, -Card, -Holders
          ]).
:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, reverse/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module(deck, [card_lexicon/2, card_name/3, player_lexicon/3]).
:- use_module(names, [complain/2, listed/3, lookup/3, named/3]).
:- use_module(notebook,
              [ card_holders/3, deduce/2, event_facts/3, facts_fit/2, facts_fit_any_sizes/2,
                game_players/2 ]).
:- use_module(prose, [event_phrase/3, facts_phrase/3, holder_name/3]).

/** <module> The few entries behind a deduction or a contradiction

A deduction holds because its opposite contradicts the log, so both are
explained the same way: by a set of entries that cannot all be true, none of
which can be left out. Reasons pair the number of each such entry with those
of its facts that matter. Unit is the word for an entry: `line` or `turn`.
*/

%!  conflict(+Game, -Reasons) is semidet.
%
%   The entries of Game cannot all be true, for Reasons.

conflict(Game, Reasons) :-
    refutation(Game, [], Reasons).

refutation(Game, Supposed, Reasons) :-
    Game = game(_, _, _, Entries),
    findall(Number-Facts, ( member(Number-Event, Entries), event_facts(Game, Event, Facts) ), All),
    clash(Game, Supposed, All),
    fewest_entries(Game, Supposed, All, Few),
    findall(Number-[Fact], ( member(Number-Facts, Few), member(Fact, Facts) ), Singles),
    needed(Game, Supposed, Singles, Needed),
    findall(Number-Fact, member(Number-[Fact], Needed), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Reasons).

% The smallest set is costly to find. One entry, the earliest and the latest are good tries.
fewest_entries(Game, Supposed, All, Few) :-
    (   member(Entry, All), clash(Game, Supposed, [Entry])
    ->  Few = [Entry]
    ;   needed(Game, Supposed, All, Early),
        reverse(All, Backwards),
        needed(Game, Supposed, Backwards, Late),
        maplist(length, [Early, Late], [EarlyCount, LateCount]),
        (   LateCount < EarlyCount
        ->  Few = Late
        ;   Few = Early
        )
    ).

clash(Game, Supposed, Groups) :-
    with_groups(Supposed, Groups, Facts),
    \+ facts_fit(Game, Facts).

with_groups(Facts0, Groups, Facts) :-
    pairs_values(Groups, Lists),
    append([Facts0|Lists], Facts).

% Junker's QuickXplain: halve the groups, and keep of each half what the other needs.
needed(Game, Given, Groups, Needed) :-
    (   clash(Game, Given, [])
    ->  Needed = []
    ;   Groups = [_]
    ->  Needed = Groups
    ;   length(Groups, Count),
        Half is Count // 2,
        length(Front, Half),
        append(Front, Back, Groups),
        with_groups(Given, Front, GivenFront),
        needed(Game, GivenFront, Back, FromBack),
        with_groups(Given, FromBack, GivenBack),
        needed(Game, GivenBack, Front, FromFront),
        append(FromFront, FromBack, Needed)
    ).

%!  why_question(+Game, +Words, -Card, -Holders) is det.
%
%   Words ask about Card, and perhaps about one holder: "East has no rope".
%   Holders has that holder or is empty. Throws an input error otherwise.

why_question(Game, Words, Card, Holders) :-
    Game = game(Deck, _, Me, _),
    card_lexicon(Deck, Cards),
    game_players(Game, Names),
    player_lexicon(Names, Me, Players),
    exclude(small_word, Words, Left),
    (   length(Words, Count), Count > 30
    ->  complain("that question is too long", [])
    ;   ( lookup(Cards, Words, Found) ; lookup(Cards, Left, Found) )
    ->  Card = Found, Holders = []
    ;   member(Tried, [Words, Left]),
        ( append(Who, What, Tried) ; append(What, Who, Tried) ),
        holder_named(Players, Who, Holder),
        lookup(Cards, What, Found)
    ->  Card = Found, Holders = [Holder]
    ;   Left == []
    ->  complain("name a card, and a player if you like", [])
    ;   append(Who, [Word|What], Left), holder_named(Players, Who, _)
    ->  named(Cards, [Word|What], Card)
    ;   named(Cards, Left, Card)
    ).

small_word(Word) :-
    memberchk(Word, [has, have, hasnt, lacks, does, doesnt, do, is, isnt, no, not, in, the]).

holder_named(Players, Words, Holder) :-
    (   lookup(Players, Words, Player)
    ->  Holder = Player
    ;   Words = [Word], sub_atom(envelope, 0, _, _, Word),
        Holder = envelope
    ).

%!  why_text(+Game, +Unit, +Card, +Holders, -Text) is det.
%
%   Text explains what is known of Card and the one holder in Holders. With
%   none, it explains where Card is, or else why it is not in the envelope.

why_text(Game, Unit, Card, Holders, Text) :-
    deduce(Game, Notebook),
    card_holders(Notebook, Card, Possible),
    (   claim(Holders, Possible, Card, Claim, Opposite)
    ->  refutation(Game, [Opposite], Reasons),
        facts_phrase(Game, [Claim], Conclusion),
        reasons_text(Game, Unit, Reasons, Steps),
        closing(Game, Claim, Opposite, Reasons, Closing),
        format(string(Text), "Why ~w:~n~w~w", [Conclusion, Steps, Closing])
    ;   Game = game(Deck, _, _, _),
        card_name(Deck, Card, Name),
        maplist(holder_name(Game), Possible, Places),
        listed(or, Places, Choices),
        format(string(Text), "Nothing settles that yet: ~w may be with ~w.", [Name, Choices])
    ).

claim(Holders, Possible, Card, Claim, Opposite) :-
    (   Possible = [Holder], ( Holders == [] ; Holders == Possible )
    ->  Claim = has(Holder, Card), Opposite = lacks(Holder, Card)
    ;   ( Holders = [Holder] -> true ; Holder = envelope ),
        \+ memberchk(Holder, Possible),
        Claim = lacks(Holder, Card), Opposite = has(Holder, Card)
    ).

closing(Game, Claim, Opposite, Reasons, Text) :-
    with_groups([Opposite], Reasons, Facts),
    (   Reasons = [_-[Claim]]
    ->  Text = ""
    ;   facts_fit_any_sizes(Game, Facts)
    ->  Game = game(_, Seats, _, _),
        findall(Size,
                ( member(Player-Count, Seats),
                  holder_name(Game, Player, Name),
                  format(string(Size), "~w ~d", [Name, Count])
                ),
                Sizes),
        atomic_list_concat(Sizes, ', ', Listed),
        format(string(Text), "~nNow count the hands (~w): nothing else fits.", [Listed])
    ;   Reasons = [_-[has(_, Card)]], arg(2, Claim, Card)
    ->  Text = "\nA card is in one place only."
    ;   Text = "\nEach card is in one place, and the envelope has one of each kind: \c
                nothing else fits."
    ).

%!  reasons_text(+Game, +Unit, +Reasons, -Text) is det.
%
%   Text quotes each entry of Reasons, with what it proves.

reasons_text(Game, Unit, Reasons, Text) :-
    maplist(reason_text(Game, Unit), Reasons, Lines),
    atomic_list_concat(Lines, '\n', Joined),
    atom_string(Joined, Text).

reason_text(Game, Unit, Number-Facts, Text) :-
    Game = game(_, _, _, Entries),
    memberchk(Number-Event, Entries),
    event_phrase(Game, Event, Quoted),
    facts_phrase(Game, Facts, Proved),
    (   Number > 0
    ->  format(string(Label), "~w ~d", [Unit, Number])
    ;   Label = "the deal"
    ),
    (   Proved == Quoted
    ->  format(string(Text), "- ~w: ~w.", [Label, Quoted])
    ;   format(string(Text), "- ~w: ~w. So ~w.", [Label, Quoted, Proved])
    ).
