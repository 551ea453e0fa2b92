:- module(clue_deck,
          [ edition_named/2,            % +Text, -Edition
            edition_deck/2,             % +Edition, -Deck
            custom_deck/3,              % +Kinds, +Showing, -Deck
            deck_showing/2,             % +Deck, -Showing
            deck_kinds/2,               % +Deck, -Kinds
            deck_cards/2,               % +Deck, -Cards
            card_name/3,                % +Deck, +Card, -Name
            card_names/3,               % +Deck, +Cards, -Names
            card_lexicon/2,             % +Deck, -Lexicon
            player_lexicon/3,           % +Players, +Me, -Lexicon
            trio_named/4,               % +Deck, +Lexicon, +Tokens, -Trio
            check_kind/1,               % +Kind
            check_players/2,            % +Deck, +Players
            check_once_each/2           % +Deck, +Cards
          ]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists),
              [append/2, append/3, member/2, permutation/2, select/4, subtract/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(names,
              [ all_named/3, complain/2, lexicon/3, named/3, text_words/2, three_named/3,
                with_nicknames/4 ]).

/** <module> The editions, and decks of one's own

A deck has three kinds of card, the last of which is the place. A card is its
id, and a player is a name: both are strings. A trio is one card of each kind,
in the order of the kinds. Showing is `first` when only the first player who
can answer a suggestion does so, and `all` when each of them does.
*/

%!  edition_named(+Text, -Edition) is det.
%
%   Text names Edition, which may be `custom`. Throws an input error otherwise.

edition_named(Text, Edition) :-
    lexicon(edition,
            [ classic-["classic", "us", "classic us", "clue", "standard"],
              uk-["uk", "classic uk", "cluedo", "cluedo uk"],
              orchid-["orchid", "dr orchid"],
              master_detective-["master detective", "clue master detective"],
              custom-["custom"]
            ],
            Lexicon),
    text_words(Text, Words),
    subtract(Words, [edition], Name),
    named(Lexicon, Name, Edition).

%!  edition_deck(+Edition, -Deck) is semidet.
%
%   Deck is that of a published Edition.

edition_deck(Edition, deck(Showing, suspect-Suspects, weapon-Weapons, room-Rooms)) :-
    edition(Edition, Showing, SuspectIds, WeaponIds, RoomIds),
    maplist(maplist(printed_card(Edition)), [SuspectIds, WeaponIds, RoomIds],
            [Suspects, Weapons, Rooms]).

edition(classic, first,
        [scarlet, mustard, white, green, peacock, plum],
        [knife, candlestick, revolver, rope, lead_pipe, wrench],
        [ hall, lounge, dining_room, kitchen, ballroom, conservatory, billiard_room, library,
          study ]).
edition(uk, first, Suspects, Weapons, Rooms) :-
    edition(classic, _, Suspects, Weapons, Rooms).
edition(orchid, first, Suspects, Weapons, Rooms) :-
    edition(classic, _, Classic, Weapons, Rooms),
    once(select(white, Classic, orchid, Suspects)).
edition(master_detective, all, Suspects, Weapons,
        [ carriage_house, conservatory, kitchen, trophy_room, dining_room, drawing_room, gazebo,
          courtyard, fountain, library, billiard_room, studio ]) :-
    edition(classic, _, ClassicSuspects, ClassicWeapons, _),
    append(ClassicSuspects, [peach, brunette, rose, gray], Suspects),
    append(ClassicWeapons, [poison, horseshoe], Weapons).

printed_card(Edition, Key, Id-Names) :-
    atom_string(Key, Id),
    findall(Name, local_name(Edition, Key, Name), Local),
    (   spellings(Key, Usual)
    ->  true
    ;   capitalised(Id, Plain),
        Usual = [Plain]
    ),
    append(Local, Usual, Names).

local_name(uk, scarlet, "Miss Scarlett").
local_name(uk, green, "Reverend Green").
local_name(uk, knife, "Dagger").
local_name(uk, lead_pipe, "Lead Piping").
local_name(uk, wrench, "Spanner").
local_name(orchid, knife, "Dagger").

spellings(scarlet, ["Miss Scarlet", "Miss Scarlett", "Ms Scarlet"]).
spellings(mustard, ["Colonel Mustard"]).
spellings(white, ["Mrs White"]).
spellings(green, ["Mr Green", "Reverend Green"]).
spellings(peacock, ["Mrs Peacock"]).
spellings(plum, ["Professor Plum"]).
spellings(orchid, ["Dr Orchid", "Doctor Orchid"]).
spellings(peach, ["Miss Peach"]).
spellings(brunette, ["Monsieur Brunette"]).
spellings(rose, ["Madame Rose", "Mme Rose"]).
spellings(gray, ["Sergeant Gray", "Sergeant Grey", "Sgt Gray", "Sgt Grey"]).
spellings(knife, ["Knife", "Dagger"]).
spellings(candlestick, ["Candlestick", "Candle Stick"]).
spellings(revolver, ["Revolver", "Pistol", "Gun"]).
spellings(lead_pipe, ["Lead Pipe", "Lead Piping"]).
spellings(wrench, ["Wrench", "Spanner"]).
spellings(ballroom, ["Ballroom", "Ball Room"]).
spellings(billiard_room, ["Billiard Room", "Billiards Room"]).

capitalised(Id, Name) :-
    split_string(Id, "_", "", Words),
    maplist(capital, Words, Capitals),
    atomic_list_concat(Capitals, ' ', Joined),
    atom_string(Joined, Name).

capital(Word, Capital) :-
    sub_string(Word, 0, 1, _, First),
    sub_string(Word, 1, _, 0, Rest),
    string_upper(First, Upper),
    string_concat(Upper, Rest, Capital).

%!  custom_deck(+Kinds, +Showing, -Deck) is det.
%
%   Deck has the three Kinds, each a pair of its name and its cards' names.
%   Throws an input error if they do not make a deck.

custom_deck(Kinds, Showing, Deck) :-
    maplist(custom_kind, Kinds, [Who, What, Where]),
    Deck = deck(Showing, Who, What, Where),
    deck_cards(Deck, Cards),
    check_once_each(Deck, Cards).

custom_kind(Kind-Names, Kind-Cards) :-
    check_kind(Kind-Names),
    maplist(custom_card, Names, Cards).

%!  check_kind(+Kind) is det.
%
%   Throws an input error unless Kind, a name paired with cards' names, suits a deck.

check_kind(Kind-Names) :-
    length(Names, Count),
    (   between(1, 20, Count)
    ->  maplist(name_words, Names, _)
    ;   complain("a deck takes 1 to 20 cards of each kind, and ~w has ~d", [Kind, Count])
    ).

custom_card(Name, Id-[Name]) :-
    name_words(Name, Words),
    atomic_list_concat(Words, '_', Joined),
    atom_string(Joined, Id).

name_words(Name, Words) :-
    text_words(Name, Words),
    string_length(Name, Length),
    length(Words, Count),
    (   Length =< 40, Count =< 8
    ->  true
    ;   sub_string(Name, 0, 15, _, Start),
        complain("the name '~w...' is past the limit of 40 characters or 8 words", [Start])
    ),
    (   Words \== [],
        string_codes(Name, Codes),
        \+ ( member(Code, Codes), ( Code < 32 ; memberchk(Code, `,;:#`) ) )
    ->  true
    ;   complain("the name ~q needs a letter or digit, and none of , ; : #", [Name])
    ).

%!  deck_showing(+Deck, -Showing) is det.
%
%   Showing is the rule for answering a suggestion.

deck_showing(deck(Showing, _, _, _), Showing).

%!  deck_kinds(+Deck, -Kinds) is det.
%
%   Kinds are three pairs of a kind's name and its cards.

deck_kinds(deck(_, Who, What, Where), Kinds) :-
    pairs_keys_values([Who, What, Where], Names, Spellings),
    maplist(pairs_keys, Spellings, Cards),
    pairs_keys_values(Kinds, Names, Cards).

%!  deck_cards(+Deck, -Cards) is det.
%
%   Cards are all the cards, kind by kind.

deck_cards(Deck, Cards) :-
    deck_spellings(Deck, Spellings),
    pairs_keys(Spellings, Cards).

deck_spellings(deck(_, _-Who, _-What, _-Where), Spellings) :-
    append([Who, What, Where], Spellings).

%!  card_name(+Deck, +Card, -Name) is det.
%!  card_names(+Deck, +Cards, -Names) is det.
%
%   Name is what Deck prints on Card.

card_name(Deck, Card, Name) :-
    deck_spellings(Deck, Spellings),
    memberchk(Card-[Name|_], Spellings).

card_names(Deck, Cards, Names) :-
    maplist(card_name(Deck), Cards, Names).

%!  card_lexicon(+Deck, -Lexicon) is det.
%
%   Lexicon finds the cards of Deck.

card_lexicon(Deck, Lexicon) :-
    deck_spellings(Deck, Spellings),
    lexicon(card, Spellings, Lexicon).

%!  player_lexicon(+Players, +Me, -Lexicon) is det.
%
%   Lexicon finds Players. `I` and `me` mean Me, unless someone is so called.

player_lexicon(Players, Me, Lexicon) :-
    findall(Player-[Player], member(Player, Players), Spellings),
    lexicon(player, Spellings, Plain),
    with_nicknames([me, i, you], Me, Plain, Lexicon).

%!  trio_named(+Deck, +Lexicon, +Tokens, -Trio) is det.
%
%   Tokens name the cards of Trio, in any order. Throws an input error otherwise.

trio_named(Deck, Lexicon, Tokens, Trio) :-
    deck_kinds(Deck, Kinds),
    pairs_values(Kinds, Cards),
    (   three_named(Lexicon, Tokens, Named),
        permutation(Named, Ordered),
        maplist(memberchk, Ordered, Cards)
    ->  Trio = Ordered
    ;   all_named(Lexicon, Tokens, Named),
        pairs_keys(Kinds, KindNames),
        format(string(Wanted), "name one ~w, one ~w and one ~w", KindNames),
        (   member(Kind-OfKind, Kinds), \+ ( member(Card, Named), memberchk(Card, OfKind) )
        ->  complain("the ~w is missing: ~w", [Kind, Wanted])
        ;   complain("too many cards: ~w", [Wanted])
        )
    ).

%!  check_players(+Deck, +Players) is det.
%
%   Throws an input error unless Players can sit down to Deck.

check_players(Deck, Players) :-
    deck_cards(Deck, Cards),
    length(Cards, Size),
    length(Players, Count),
    (   Size =< 21
    ->  Most = 6
    ;   Most = 10
    ),
    (   between(2, Most, Count)
    ->  true
    ;   complain("this deck takes 2 to ~d players, not ~d", [Most, Count])
    ),
    maplist(name_words, Players, Words),
    pairs_keys_values(Spelt, Words, Players),
    (   append(_, [Same-_|Later], Spelt), memberchk(Same-Twin, Later)
    ->  complain("two players are called ~w", [Twin])
    ;   member([Word]-Name, Spelt), memberchk(Word, [envelope, nobody])
    ->  complain("a player cannot be called ~w", [Name])
    ;   true
    ).

%!  check_once_each(+Deck, +Cards) is det.
%
%   Throws an input error if a card occurs twice in Cards.

check_once_each(Deck, Cards) :-
    (   append(_, [Card|Later], Cards), memberchk(Card, Later)
    ->  card_name(Deck, Card, Name),
        complain("~w is listed twice", [Name])
    ;   true
    ).
