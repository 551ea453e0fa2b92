:- module(clue_dealer,
          [ spec_table/2,               % +Spec, -Table
            spec_testimony/2,           % +Spec, -Testimony
            dealt_spec/4,               % +Edition, +Players, +Seed, -Spec
            spec_field/4                % +Dict, +Key, +Type, -Value
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [is_of_type/2]).
:- use_module(library(lists), [append/2, member/2, nth0/3, subtract/3]).
:- use_module(chance, [seed_with/3, shuffled/3]).
:- use_module(deck,
              [ card_lexicon/2, card_names/3, check_once_each/2, check_players/2, custom_deck/3,
                deck_cards/2, deck_kinds/2, edition_deck/2, edition_named/2 ]).
:- use_module(names, [complain/2, listed/3, named/3, text_words/2]).
:- use_module(players, [style/1]).
:- use_module(referee, [open_table/5]).

/** <module> Dealing, and reading a deal that is written down

A Spec is a dict with these keys. The three cards left over are in the envelope.

  - `players`, in turn order: each has a `name` and a `hand`. A computer also has
    a `style`, and may have `accuses`: the first round in which it may, or "never".
  - `edition` (default "classic"), or else `deck`: three kinds, each with a `name`
    and `cards`, and then `showing`, "first" (the default) or "all".
  - `face_up`, cards dealt to nobody, and `seed`, which varies the computers' play.
  - `testimony`: each has a `card`, and a `text` that is told when it is shown to the person.
*/

%!  dealt_spec(+Edition, +Players:list(dict), +Seed, -Spec) is det.
%
%   Spec gives Players, who have no hands yet, a fair deal of Edition.

dealt_spec(Edition, Players, Seed, _{edition: Edition, players: Dealt, seed: Seed}) :-
    published_deck(Edition, Deck),
    maplist(player_name, Players, Names),
    check_players(Deck, Names),
    deck_cards(Deck, Cards),
    deck_kinds(Deck, Kinds),
    maplist(seed_with(Seed), [101, 102], [FirstSeed, SecondSeed]),
    shuffled(FirstSeed, Cards, Mixed),
    findall(Card,
            ( member(_-OfKind, Kinds), once(( member(Card, Mixed), memberchk(Card, OfKind) )) ),
            Envelope),
    subtract(Cards, Envelope, Rest),
    shuffled(SecondSeed, Rest, Pile),
    length(Players, Count),
    findall(WithHand,
            ( nth0(Seat, Players, Player),
              findall(Card,
                      ( member(Card, Cards), nth0(Place, Pile, Card), Place mod Count =:= Seat ),
                      Hand),
              put_dict(hand, Player, Hand, WithHand)
            ),
            Dealt).

%!  spec_table(+Spec, -Table) is det.
%
%   Table is the game that Spec describes. Throws an input error for a bad Spec.

spec_table(Spec, Table) :-
    spec_field(Spec, players, list, Players),
    spec_deck(Spec, Deck),
    maplist(player_name, Players, Names),
    check_players(Deck, Names),
    card_lexicon(Deck, Lexicon),
    maplist(player_seat(Lexicon), Players, Seats),
    optional(Spec, face_up, list(string), [], FaceUpNames),
    maplist(card_named(Lexicon), FaceUpNames, FaceUp),
    findall(Hand, member(seat(_, Hand, _), Seats), Hands),
    append([FaceUp|Hands], Dealt),
    check_once_each(Deck, Dealt),
    left_over(Deck, Dealt, Envelope),
    optional(Spec, seed, integer, 0, Seed),
    open_table(Deck, Seats, Envelope, Seed, Table).

%!  spec_testimony(+Spec, -Testimony) is det.
%
%   Testimony pairs cards with what is said when they are shown.

spec_testimony(Spec, Testimony) :-
    spec_deck(Spec, Deck),
    card_lexicon(Deck, Lexicon),
    optional(Spec, testimony, list, [], Entries),
    maplist(testimony(Lexicon), Entries, Testimony).

testimony(Lexicon, Entry, Card-Text) :-
    spec_field(Entry, card, string, Name),
    card_named(Lexicon, Name, Card),
    spec_field(Entry, text, string, Written),
    normalize_space(string(Text), Written).

spec_deck(Spec, Deck) :-
    (   get_dict(deck, Spec, Kinds)
    ->  (   Kinds = [_, _, _]
        ->  maplist(spec_kind, Kinds, Named)
        ;   complain("a deck is a list of three kinds of card", [])
        ),
        optional(Spec, showing, oneof(["first", "all"]), "first", Rule),
        atom_string(Showing, Rule),
        custom_deck(Named, Showing, Deck)
    ;   optional(Spec, edition, string, "classic", Edition),
        published_deck(Edition, Deck)
    ).

published_deck(Name, Deck) :-
    edition_named(Name, Edition),
    (   edition_deck(Edition, Published)
    ->  Deck = Published
    ;   complain("a custom deck needs its cards written out", [])
    ).

spec_kind(Kind, Name-Cards) :-
    spec_field(Kind, name, string, Name),
    spec_field(Kind, cards, list(string), Cards).

player_name(Player, Name) :-
    spec_field(Player, name, string, Name).

player_seat(Lexicon, Player, seat(Name, Hand, Mind)) :-
    player_name(Player, Name),
    spec_field(Player, hand, list(string), Cards),
    maplist(card_named(Lexicon), Cards, Hand),
    (   get_dict(style, Player, _)
    ->  findall(Text, ( style(Known), atom_string(Known, Text) ), Styles),
        spec_field(Player, style, oneof(Styles), Chosen),
        atom_string(Style, Chosen),
        (   get_dict(accuses, Player, "never")
        ->  Mind = computer(Style, never)
        ;   optional(Player, accuses, nonneg, 1, Round),
            Mind = computer(Style, Round)
        )
    ;   Mind = person
    ).

card_named(Lexicon, Name, Card) :-
    text_words(Name, Words),
    named(Lexicon, Words, Card).

left_over(Deck, Dealt, Envelope) :-
    deck_kinds(Deck, Kinds),
    maplist(kind_left_over(Deck, Dealt), Kinds, Envelope).

kind_left_over(Deck, Dealt, Kind-Cards, Card) :-
    subtract(Cards, Dealt, Left),
    (   Left = [Card]
    ->  true
    ;   Left == []
    ->  complain("every ~w is dealt: leave one for the envelope", [Kind])
    ;   card_names(Deck, Left, Names),
        listed(and, Names, Text),
        complain("only one ~w can be left for the envelope, not ~w", [Kind, Text])
    ).

optional(Dict, Key, Type, Default, Value) :-
    (   get_dict(Key, Dict, _)
    ->  spec_field(Dict, Key, Type, Value)
    ;   Value = Default
    ).

%!  spec_field(+Dict, +Key, +Type, -Value) is det.
%
%   Dict has a Value of Type at Key. Throws an input error otherwise.

spec_field(Dict, Key, Type, Value) :-
    (   is_dict(Dict), get_dict(Key, Dict, Found), is_of_type(Type, Found)
    ->  Value = Found
    ;   type_name(Type, Wanted),
        complain("'~w' must be ~w", [Key, Wanted])
    ).

type_name(string, "text").
type_name(integer, "a whole number").
type_name(nonneg, "a round's number or \"never\"").
type_name(list, "a list").
type_name(list(_), "a list of names").
type_name(oneof(Choices), Text) :-
    listed(or, Choices, Text).
