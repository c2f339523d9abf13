//! Which encoding an SGF file is in. Go servers often write `CA` wrongly, and Fox cuts names off in mid-character.

use encoding_rs::{Encoding, UTF_8};

/// The label to decode the file by, or `None` to leave it to detection.
pub fn label(bytes: &[u8]) -> Option<&[u8]> {
    let stated = stated(bytes).and_then(Encoding::for_label_no_replacement).map(Encoding::output_encoding);
    let (whole, cut_off) = count_utf8(bytes);
    let encoding = match stated {
        None => (whole >= 2 * cut_off).then_some(UTF_8),
        Some(stated) if stated == UTF_8 => (whole >= cut_off).then_some(UTF_8),
        // A few East Asian characters can be valid UTF-8 by chance, so it takes four to overrule their label.
        Some(stated) if cut_off == 0 && (whole >= 4 || stated.is_single_byte()) => Some(UTF_8),
        stated => stated,
    };
    encoding.map(|encoding| encoding.name().as_bytes())
}

fn stated(bytes: &[u8]) -> Option<&[u8]> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    bytes[start..].split(|&byte| byte == b']').next()
}

/// How many characters beyond ASCII are whole as UTF-8, and how many are not.
fn count_utf8(bytes: &[u8]) -> (usize, usize) {
    if bytes.is_ascii() {
        return (0, 0);
    }
    bytes.utf8_chunks().fold((0, 0), |(whole, cut_off), chunk| {
        let starts = chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        (whole + starts, cut_off + usize::from(!chunk.invalid().is_empty()))
    })
}

#[cfg(test)]
mod tests {
    use crate::record::read;

    fn black(parts: &[&[u8]]) -> String {
        read(&parts.concat()).unwrap().remove(0).black.unwrap()
    }

    #[test]
    fn a_name_that_is_cut_off_keeps_its_bracket() {
        assert_eq!(black(&["(;PB[黑白".as_bytes(), b"\xe9];B[aa])"]), "黑白\u{fffd}");
    }

    #[test]
    fn a_wrong_label_gives_way_to_the_bytes() {
        assert_eq!(black(&["(;CA[ISO-8859-1]PB[Zoë])".as_bytes()]), "Zoë");
        assert_eq!(black(&[b"(;CA[UTF-8]PB[H\xe9l\xe8ne de Besan\xe7on])"]), "Hélène de Besançon");
    }
}
