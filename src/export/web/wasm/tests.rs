use super::{HEADER, likeness, put_sized, reordered};

/// Bytes that are like no others, unless those have the same `seed`.
fn noise(seed: u64, count: u64) -> Vec<u8> {
    (0..count).map(|index| crate::base::scramble(seed << 32 | index) as u8).collect()
}

/// A function without locals, which drops some constants that come of `seed` and then does `rest`.
fn body(seed: u64, rest: &[u8]) -> Vec<u8> {
    let mut code = vec![0];
    // A vector constant, some of whose bytes would be calls if they were taken for instructions.
    noise(seed, 70).chunks(14).for_each(|bytes| code.extend([&[0xfd, 12, 0x10, 2], bytes, &[0x1a]].concat()));
    [&code, rest, &[0x0b]].concat()
}

/// A module with one import and three functions. It exports, starts with and has in its table the function `named`.
fn module(signatures: [u8; 3], bodies: [Vec<u8>; 3], named: u8) -> Vec<u8> {
    let mut code = vec![3];
    bodies.iter().for_each(|body| put_sized(&mut code, body));
    let sections: [(u8, &[u8]); 8] = [
        (1, &[2, 0x60, 0, 0, 0x60, 1, 0x7f, 0]),
        (2, &[1, 1, b'm', 1, b'f', 0, 0]),
        (3, &[&[3], &signatures[..]].concat()),
        (4, &[1, 0x70, 0, 2]),
        (7, &[2, 1, b'e', 0, named, 1, b't', 1, 0]),
        (8, &[named]),
        (9, &[1, 0, 0x41, 0, 0x0b, 2, named, 0]),
        (10, &code),
    ];
    let mut module = HEADER.to_vec();
    for (id, contents) in sections {
        module.push(id);
        put_sized(&mut module, contents);
    }
    module
}

#[test]
fn like_functions_become_neighbours_and_every_reference_follows_them() {
    let calling = |function| [0x10, function, 0x10, 0, 0xd2, function, 0x1a, 0x41, 2, 0x1a];
    let before = module([0, 0, 1], [body(1, &calling(2)), body(2, &[]), body(1, &[])], 2);
    let after = module([0, 1, 0], [body(1, &calling(3)), body(1, &[]), body(2, &[])], 3);
    assert_eq!(reordered(&before), Some(after));
}

#[test]
fn a_module_that_is_not_wholly_understood_is_not_reordered() {
    let with = |rest: &[u8]| module([0; 3], [body(1, rest), body(2, &[]), body(1, &[])], 2);
    let (known, atomic_fence, names) = (with(&[]), [0xfe, 3, 0], b"\0\x05\x04name");
    assert!(reordered(&known).is_some());
    assert_eq!(reordered(&with(&atomic_fence)), None);
    assert_eq!(reordered(&[&known[..], names].concat()), None);
    assert_eq!(reordered(&known[..known.len() - 1]), None);
}

#[test]
fn copies_that_were_too_far_apart_for_gzip_come_together() {
    let texts = Vec::from_iter((0..200).map(|index| noise(index % 100, 1000)));
    let order = likeness::order(&Vec::from_iter(texts.iter().map(Vec::as_slice)));
    assert_eq!(order, Vec::from_iter((0..100).flat_map(|index| [index, index + 100])));
}
