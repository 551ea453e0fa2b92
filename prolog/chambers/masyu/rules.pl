:- module(masyu_rules,
          [ spell/3,                    % ?Spell, ?Stone, ?Mana
            cell_now/4,                 % +Board, +Spells, ?Cell, -Content
            lines_links/2,              % +Lines, -Links
            cell_links/3,               % +Links, +Cell, -Neighbours
            circle_faults/4,            % +Board, +Spells, +Lines, -Faults
            unfinished/1                % ?Fault
          ]).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(assoc),
              [ del_assoc/4, gen_assoc/3, get_assoc/3, min_assoc/3,
                ord_list_to_assoc/2
              ]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module(board, [board_cell/3, board_full/2, stone/1]).

/** <module> What makes a magic circle

Lines are a circle when they have no fault. A fault is Rule-Cell.
*/

%!  spell(?Spell, ?Stone, ?Mana) is nondet.
%
%   Spell turns any stone into Stone and costs Mana. Python's solver reads
%   these facts too.

spell(fireball, fire, 15).
spell(freeze, ice, 10).

%!  cell_now(+Board, +Spells, ?Cell, -Content) is nondet.
%
%   Cell holds Content after Spells, a list of Cell-Spell with the latest first.

cell_now(Board, Spells, Cell, Content) :-
    board_cell(Board, Cell, Original),
    (   stone(Original),
        memberchk(Cell-Spell, Spells)
    ->  spell(Spell, Content, _)
    ;   Content = Original
    ).

%!  lines_links(+Lines, -Links:assoc) is det.
%
%   Links maps each cell on a line to the cells that it is joined to.

lines_links(Lines, Links) :-
    foldl(both_ways, Lines, Pairs, []),
    msort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    ord_list_to_assoc(Groups, Links).

both_ways(line(Cell, Next), [Cell-Next, Next-Cell|Pairs], Pairs).

%!  cell_links(+Links, +Cell, -Neighbours) is det.

cell_links(Links, Cell, Neighbours) :-
    (   get_assoc(Cell, Links, Found)
    ->  Neighbours = Found
    ;   Neighbours = []
    ).

%!  circle_faults(+Board, +Spells, +Lines, -Faults) is det.
%
%   Faults is all that keeps Lines from being a circle on Board after Spells.

circle_faults(Board, Spells, Lines, Faults) :-
    lines_links(Lines, Links),
    findall(Fault, fault(Board, Spells, Links, Fault), Faults).

%!  unfinished(?Fault) is nondet.
%
%   Fault is work still to do. All others are mistakes.

unfinished(loose_end-_).
unfinished(missed(_)-_).
unfinished(neutral-_).

fault(Board, Spells, Links, Rule-Cell) :-
    cell_now(Board, Spells, Cell, Content),
    (   get_assoc(Cell, Links, _)
    ->  stone_fault(Content, Links, Cell, Rule)
    ;   must_visit(Board, Content),
        Rule = missed(Content)
    ).
fault(_, _, Links, branch-Cell) :-
    gen_assoc(Cell, Links, [_, _, _|_]).
fault(_, _, Links, loose_end-Cell) :-
    gen_assoc(Cell, Links, [_]).
fault(_, _, Links, separate_loop-Cell) :-
    pieces(Links, Pieces),
    Pieces = [_, _|_],
    include(closed(Links), Pieces, Loops),
    member([Cell|_], Loops).

must_visit(Board, Content) :-
    (   Content == floor
    ->  board_full(Board, true)
    ;   Content \== wall
    ).

stone_fault(neutral, _, _, neutral).
stone_fault(fire, Links, Cell, fire_must_turn) :-
    shape(Links, Cell, straight).
stone_fault(fire, Links, Cell, fire_needs_straights) :-
    once(( cell_links(Links, Cell, Neighbours),
           member(Next, Neighbours),
           shape(Links, Next, turn)
         )).
stone_fault(ice, Links, Cell, ice_must_go_straight) :-
    shape(Links, Cell, turn).
stone_fault(ice, Links, Cell, ice_needs_a_turn) :-
    cell_links(Links, Cell, [Before, After]),
    maplist(shape(Links), [Before, Cell, After], [straight, straight, straight]).

% A cell has a shape only when exactly two lines meet in it.
shape(Links, Cell, Shape) :-
    cell_links(Links, Cell, [Row1-Column1, Row2-Column2]),
    (   ( Row1 =:= Row2 ; Column1 =:= Column2 )
    ->  Shape = straight
    ;   Shape = turn
    ).

closed(Links, Piece) :-
    forall(member(Cell, Piece), shape(Links, Cell, _)).

% A piece is a list of cells that lines connect, its top left cell first.
pieces(Links0, Pieces) :-
    (   min_assoc(Links0, Cell, _)
    ->  flood([Cell], Links0, Links, Piece),
        Pieces = [Piece|Others],
        pieces(Links, Others)
    ;   Pieces = []
    ).

flood([], Links, Links, []).
flood([Cell|Cells], Links0, Links, Piece) :-
    (   del_assoc(Cell, Links0, Neighbours, Links1)
    ->  append(Neighbours, Cells, Frontier),
        Piece = [Cell|Rest],
        flood(Frontier, Links1, Links, Rest)
    ;   flood(Cells, Links0, Links, Piece)
    ).
