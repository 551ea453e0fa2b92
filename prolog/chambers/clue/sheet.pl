:- module(clue_sheet,
          [ plain_sheet/3,              % +Game, +Notebook, -Sheet
            full_sheet/3,               % +Game, +Notebook, -Sheet
            current_room/2,             % +Game, -Room
            notebook_text/3,            % +Game, +Notebook, -Text
            deduced_advice/3            % +Game, +Notebook, -Text
          ]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, last/2, max_list/2, member/2, nth0/3]).
:- use_module(deck, [card_name/3, deck_cards/2, deck_kinds/2, deck_showing/2]).
:- use_module(notebook,
              [ card_holders/3, game_facts/2, game_holders/2, game_players/2, imagined_deal/3,
                notebook_candidates/3, times_shown/4 ]).
:- use_module(players, [deduced_rooms/3, deduced_suggestion/4]).
:- use_module(prose, [cards_phrase/4]).
:- use_module(rivals, [cards_to_show/4, rival_summary/3, rival_warning/2, rivals/3]).

/** <module> The notebook written out: as a sheet for Python, and as text

A sheet holds plain constraints, so that Python can count deals without knowing
a rule of the game. It numbers the players from 0; the envelope comes next, and
the face-up pile last.
*/

%!  plain_sheet(+Game, +Notebook, -Sheet:dict) is det.
%
%   Sheet has what is needed for odds and advice.

plain_sheet(Game, Notebook, Sheet) :-
    Game = game(Deck, Seats, Me, Entries),
    deck_showing(Deck, Showing),
    deck_kinds(Deck, Kinds),
    findall(Kind, member(Kind-_, Kinds), KindNames),
    findall(_{name: Name, size: Size}, member(Name-Size, Seats), Players),
    holder_number(Game, Me, MyNumber),
    deck_cards(Deck, Cards),
    imagined_deal(Game, Cards, Example),
    findall(Row,
            ( nth0(Kind, Kinds, _-OfKind),
              member(Card, OfKind),
              card_row(Game, Notebook, Example, Kind, Card, Row)
            ),
            Rows),
    game_facts(Game, Facts),
    findall(_{holder: Number, cards: Trio},
            ( member(some(Player, Trio), Facts), holder_number(Game, Player, Number) ),
            Some),
    findall(Trio, member(not_all(_, Trio), Facts), Wrong),
    findall(Turn, ( member(_-Event, Entries), asking(Game, Event, Turn) ), Turns),
    (   current_room(Game, Room), Room \== anywhere
    ->  true
    ;   Room = null
    ),
    Sheet = _{ showing: Showing, kinds: KindNames, players: Players, me: MyNumber, room: Room,
               cards: Rows, some: Some, wrong: Wrong, turns: Turns }.

card_row(Game, Notebook, Example, Kind, Card,
         _{id: Card, name: Name, kind: Kind, holders: Numbers, example: Place, shown: Shown}) :-
    Game = game(Deck, Seats, _, _),
    card_name(Deck, Card, Name),
    card_holders(Notebook, Card, Holders),
    maplist(holder_number(Game), Holders, Numbers),
    card_holders(Example, Card, [Holder]),
    holder_number(Game, Holder, Place),
    findall(Count, ( member(Player-_, Seats), may_have_shown(Game, Holders, Player, Card, Count) ),
            Shown).

may_have_shown(Game, Holders, Player, Card, Count) :-
    (   memberchk(Player, Holders)
    ->  times_shown(Game, Player, Card, Count)
    ;   Count = 0
    ).

asking(Game, suggests(Player, Trio, Answers), _{player: Number, cards: Trio, answers: Shown}) :-
    holder_number(Game, Player, Number),
    findall(_{player: Shower, card: Card},
            ( member(Name-Answer, Answers),
              holder_number(Game, Name, Shower),
              ( Answer == unseen -> Card = null ; Card = Answer )
            ),
            Shown).

holder_number(Game, Holder, Number) :-
    game_holders(Game, Holders),
    once(nth0(Number, Holders, Holder)).

%!  full_sheet(+Game, +Notebook, -Sheet:dict) is det.
%
%   Sheet is the plain sheet, and `rivals`: what each knows, and what to show each.

full_sheet(Game, Notebook, Sheet) :-
    plain_sheet(Game, Notebook, Plain),
    rivals(Game, Notebook, Rivals),
    maplist(rival_row(Game, Notebook), Rivals, Rows),
    put_dict(rivals, Plain, Rows, Sheet).

rival_row(Game, Notebook, Rival, Row) :-
    Rival = rival(Name, Seen, AtMost, About),
    rival_summary(Game, Rival, Summary),
    (   rival_warning(Rival, Warning)
    ->  true
    ;   Warning = null
    ),
    cards_to_show(Game, Notebook, Name, Ranked),
    findall(_{card: Card, reason: Reason}, member(Card-Reason, Ranked), Show),
    Row = _{ name: Name, seen: Seen, at_most: AtMost, about: About, summary: Summary,
             warning: Warning, show: Show }.

%!  current_room(+Game, -Room) is det.
%
%   Room is the one that I last moved to, or `anywhere`.

current_room(game(_, _, Me, Entries), Room) :-
    findall(Moved, member(_-moves(Me, Moved), Entries), Rooms),
    last([anywhere|Rooms], Room).

%!  deduced_advice(+Game, +Notebook, -Text) is det.
%
%   Text says what to do next, on deductions alone.

deduced_advice(Game, Notebook, Text) :-
    (   notebook_candidates(Game, Notebook, [[Who], [What], [Where]])
    ->  cards_phrase(Game, ',', [Who, What, Where], Answer),
        format(string(Text), "Accuse ~w. It is certain.", [Answer])
    ;   current_room(Game, Room),
        deduced_suggestion(Game, Notebook, Room, Trio),
        cards_phrase(Game, ',', Trio, Named),
        (   Room == anywhere
        ->  format(string(Text), "Suggest ~w.", [Named])
        ;   deduced_rooms(Game, Notebook, Rooms),
            cards_phrase(Game, ',', Rooms, Ranked),
            (   Game = game(_, _, Me, _), card_holders(Notebook, Room, [Me])
            ->  Bluff = " The room is your own card: a bluff."
            ;   Bluff = ""
            ),
            format(string(Text), "Suggest ~w.~w~nHead for: ~w.", [Named, Bluff, Ranked])
        )
    ).

%!  notebook_text(+Game, +Notebook, -Text) is det.
%
%   Text is the grid of cards and holders, without odds.

notebook_text(Game, Notebook, Text) :-
    Game = game(Deck, _, _, _),
    game_players(Game, Players),
    append(Players, [envelope], Columns),
    deck_kinds(Deck, Kinds),
    findall(Row, grid_row(Game, Notebook, Kinds, Columns, Row), Rows),
    findall(Width,
            ( nth0(Column, [_|Columns], _),
              findall(Length,
                      ( member(Row, Rows), nth0(Column, Row, Cell), string_length(Cell, Length) ),
                      Lengths),
              max_list(Lengths, Width)
            ),
            Widths),
    maplist(row_text(Widths), Rows, Lines),
    atomic_list_concat(Lines, '\n', Grid),
    format(string(Text), "~w~nYES has it   - has not   ? may have   (2) may have shown it twice",
           [Grid]).

grid_row(_, _, _, Columns, [""|Headings]) :-
    maplist(heading, Columns, Headings).
grid_row(Game, Notebook, Kinds, Columns, Row) :-
    Game = game(Deck, _, _, _),
    member(Kind-Cards, Kinds),
    (   string_upper(Kind, Title),
        Row = [Title]
    ;   member(Card, Cards),
        card_name(Deck, Card, Name),
        card_holders(Notebook, Card, Holders),
        string_concat(" ", Name, Label),
        (   Holders == [face_up]
        ->  Row = [Label, "face up"]
        ;   maplist(cell(Game, Holders, Card), Columns, Cells),
            Row = [Label|Cells]
        )
    ).

% Long names keep their last word, so that the grid fits a terminal.
heading(Holder, Heading) :-
    (   string_length(Holder, Length), Length > 10
    ->  split_string(Holder, " ", "", Words),
        last(Words, Heading)
    ;   Heading = Holder
    ).

cell(Game, Holders, Card, Holder, Cell) :-
    (   Holders == [Holder]
    ->  Mark = "YES"
    ;   memberchk(Holder, Holders)
    ->  Mark = "?"
    ;   Mark = "-"
    ),
    (   may_have_shown(Game, Holders, Holder, Card, Count), Count > 0
    ->  format(string(Cell), "~w(~d)", [Mark, Count])
    ;   Cell = Mark
    ).

row_text([Width|Widths], [Cell|Cells], Text) :-
    (   Cells == []
    ->  Text = Cell
    ;   row_text(Widths, Cells, Rest),
        format(string(Text), "~w~t~*|  ~w", [Cell, Width, Rest])
    ).
