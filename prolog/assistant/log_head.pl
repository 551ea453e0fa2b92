:- module(clue_log_head,
          [ head_field/3,               % +Line, -Key, -Value
            head_game/2,                % +Fields, -Game
            list_items/2,               % +Text, -Items
            player_items/2,             % +Text, -Items
            cards_listed/4,             % +Deck, +Text, +Others, -Cards
            seats/4,                    % +Deck, +FaceUp, +Text, -Seats
            showing_named/2,            % +Text, -Showing
            at_line/2                   % +Number, :Goal
          ]).
:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, include/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, subtract/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module('../chambers/clue/deck',
              [ card_lexicon/2, check_kind/1, check_once_each/2, check_players/2, custom_deck/3,
                deck_cards/2, edition_deck/2, edition_named/2, player_lexicon/3 ]).
:- use_module('../chambers/clue/names',
              [all_named/3, complain/2, named/3, text_tokens/2, text_words/2]).

/** <module> The head of a log: the deck, the players and my hand

Fields pair a line's number with field(Key, Value).
*/

:- meta_predicate at_line(+, 0).

%!  at_line(+Number, :Goal) is det.
%
%   Call Goal, and blame any input error on the line Number.

at_line(Number, Goal) :-
    catch(Goal, echoes_error(input, Message), throw(log_fault(Number, Message))).

%!  head_field(+Line, -Key, -Value:string) is semidet.
%
%   Line is `key: value`, for a key of the head.

head_field(Line, Key, Value) :-
    once(sub_string(Line, Before, 1, After, ":")),
    sub_string(Line, 0, Before, _, Label),
    text_words(Label, Words),
    key(Words, Key),
    sub_string(Line, _, After, 0, Rest),
    split_string(Rest, "#", " \t", [Value|_]).

key(Words, Key) :-
    (   Words = [Key],
        memberchk(Key, [edition, players, me, hand, suspects, weapons, rooms, showing])
    ->  true
    ;   memberchk(Words-Key, [ [face, up]-'face up', [faceup]-'face up', [my, hand]-hand,
                               [my, cards]-hand ])
    ).

%!  head_game(+Fields, -Game) is det.
%
%   Game is the position before the first turn. Throws log_fault/2.

head_game(Fields, game(Deck, Seats, Me, Entries)) :-
    (   append(_, [First-field(Key, _)|Later], Fields), memberchk(Again-field(Key, _), Later)
    ->  at_line(Again, complain("'~w:' was already given on line ~d", [Key, First]))
    ;   true
    ),
    head_deck(Fields, Deck),
    field(Fields, 'face up', "", FaceUpLine, FaceUpText),
    at_line(FaceUpLine, cards_listed(Deck, FaceUpText, [], FaceUp)),
    required(Fields, players, PlayersLine, PlayersText),
    at_line(PlayersLine, seats(Deck, FaceUp, PlayersText, Seats)),
    pairs_keys(Seats, Names),
    required(Fields, me, MeLine, MeText),
    Names = [Leader|_],
    player_lexicon(Names, Leader, Players),
    text_words(MeText, MeWords),
    at_line(MeLine, named(Players, MeWords, Me)),
    required(Fields, hand, HandLine, HandText),
    at_line(HandLine, ( cards_listed(Deck, HandText, FaceUp, Hand),
                        check_hand(Seats, Me, Hand) )),
    Entries = [FaceUpLine-face_up(FaceUp), HandLine-hand(Me, Hand)].

field(Fields, Key, Default, Number, Value) :-
    (   memberchk(Found-field(Key, Text), Fields)
    ->  Number = Found, Value = Text
    ;   Number = 0, Value = Default
    ).

required(Fields, Key, Number, Value) :-
    field(Fields, Key, missing, Number, Value),
    (   Value == missing
    ->  at_line(0, complain("a Clue log needs a line that starts with '~w:'", [Key]))
    ;   true
    ).

head_deck(Fields, Deck) :-
    (   member(OwnLine-field(Key, _), Fields), memberchk(Key, [suspects, weapons, rooms, showing])
    ->  Default = "custom"
    ;   Default = "classic"
    ),
    field(Fields, edition, Default, Number, Name),
    at_line(Number, edition_named(Name, Edition)),
    (   Edition == custom
    ->  own_deck(Fields, Deck)
    ;   Default == "custom"
    ->  at_line(OwnLine, complain("'~w:' needs 'edition: custom'", [Key]))
    ;   edition_deck(Edition, Deck)
    ).

own_deck(Fields, Deck) :-
    field(Fields, showing, "first", ShowingLine, Rule),
    at_line(ShowingLine, showing_named(Rule, Showing)),
    maplist(required(Fields), [suspects, weapons, rooms], Numbers, Texts),
    maplist(list_items, Texts, [Who, What, Where]),
    Kinds = [suspect-Who, weapon-What, room-Where],
    maplist(check_kind_at, Numbers, Kinds),
    Numbers = [_, _, Last],
    at_line(Last, custom_deck(Kinds, Showing, Deck)).

check_kind_at(Number, Kind) :-
    at_line(Number, check_kind(Kind)).

%!  showing_named(+Text, -Showing) is det.
%
%   Text names the rule for answering a suggestion.

showing_named(Text, Showing) :-
    (   text_words(Text, [Showing]), memberchk(Showing, [first, all])
    ->  true
    ;   complain("the showing rule is 'first' or 'all'", [])
    ).

%!  list_items(+Text, -Items) is det.
%
%   Items are the parts of Text between commas, semicolons or tabs; failing those, its words.

list_items(Text, Items) :-
    (   split_string(Text, ",;\t", " ", [One, Two|More])
    ->  Parts = [One, Two|More]
    ;   split_string(Text, " ", "", Parts)
    ),
    exclude(==(""), Parts, Filled),
    maplist(single_spaced, Filled, Items).

single_spaced(Text, Spaced) :-
    normalize_space(string(Spaced), Text).

%!  player_items(+Text, -Items) is det.
%
%   As list_items/2, where `and` may stand before the last player. A team that sits
%   last is told apart by its hand size: "Ann 6, Bo 6, Tom and Jo 6".

player_items(Text, Items) :-
    list_items(Text, Parts),
    (   append(Front, [Last], Parts),
        split_string(Last, " ", "", Words),
        append(Before, ["and", Word|After], Words),
        maplist(spaced, [Before, [Word|After]], [Left, Right]),
        sized_name(Left, _-LeftSize),
        sized_name(Right, _-RightSize),
        \+ ( Left \== "", var(LeftSize), nonvar(RightSize) )
    ->  append(Front, [Left, Right], All)
    ;   All = Parts
    ),
    subtract(All, ["", "and"], Items).

spaced(Words, Text) :-
    atomic_list_concat(Words, ' ', Joined),
    atom_string(Joined, Text).

%!  cards_listed(+Deck, +Text, +Others, -Cards) is det.
%
%   Text names Cards, or says `none`. None is named twice, or is among Others.

cards_listed(Deck, Text, Others, Cards) :-
    card_lexicon(Deck, Lexicon),
    text_tokens(Text, Tokens),
    (   Tokens == [none]
    ->  Cards = []
    ;   all_named(Lexicon, Tokens, Cards)
    ),
    append(Others, Cards, All),
    check_once_each(Deck, All).

check_hand(Seats, Me, Hand) :-
    memberchk(Me-Size, Seats),
    length(Hand, Count),
    (   Count =:= Size
    ->  true
    ;   complain("~w is dealt ~d cards, but this hand has ~d", [Me, Size, Count])
    ).

%!  seats(+Deck, +FaceUp, +Text, -Seats) is det.
%
%   Seats pair the players that Text lists with the sizes of their hands.

seats(Deck, FaceUp, Text, Seats) :-
    player_items(Text, Parts),
    sizes_joined(Parts, Items),
    maplist(sized_name, Items, Sized),
    pairs_keys(Sized, Bare),
    % In "Player 1, Player 2" the numbers are no hand sizes.
    (   Bare = [Same, Same|_], Sized = [_-One, _-Other|_], One \== Other
    ->  findall(Item-_, member(Item, Items), Seats)
    ;   Seats = Sized
    ),
    pairs_keys(Seats, Names),
    check_players(Deck, Names),
    deck_cards(Deck, Cards),
    maplist(length, [Cards, FaceUp], [All, Open]),
    Dealt is All - 3 - Open,
    pairs_values(Seats, Sizes),
    share_out(Dealt, Sizes).

% Without commas, "Ann 5 Bo 4" has come apart at every blank.
sizes_joined([], []).
sizes_joined([Part|Parts], [Item|Items]) :-
    (   Parts = [Size|Rest], digits(Size), \+ digits(Part)
    ->  atomics_to_string([Part, " ", Size], Item)
    ;   Item = Part, Rest = Parts
    ),
    sizes_joined(Rest, Items).

digits(Text) :-
    Text \== "",
    split_string(Text, "", "0123456789", [""]).

sized_name(Item, Name-Size) :-
    split_string(Item, " (:=", " )", Parts),
    (   append([_|_], Tail, Parts),
        memberchk(Tail, [[Digits], [Digits, "cards"]]),
        digits(Digits),
        aggregate_all(max(Before), sub_string(Item, Before, _, _, Digits), Length),
        sub_string(Item, 0, Length, _, Start)
    ->  split_string(Start, "", " (:=", [Name]),
        number_string(Size, Digits)
    ;   Name = Item
    ).

share_out(Dealt, Sizes) :-
    include(integer, Sizes, Given),
    include(var, Sizes, Unknown),
    sum_list(Given, Sum),
    length(Unknown, Count),
    Left is Dealt - Sum,
    (   ( Count =:= 0, Left =\= 0 ; Left < 0 )
    ->  complain("the hands add up to ~d cards, but ~d are dealt", [Sum, Dealt])
    ;   Count =:= 0
    ->  true
    ;   Left mod Count =:= 0
    ->  Each is Left // Count,
        maplist(=(Each), Unknown)
    ;   complain("~d cards do not split evenly: give each hand's size, as in 'Ann 5, Bo 4'",
                 [Dealt])
    ).
