import java.util.Scanner;

public class Main {
	static int[] red = {1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,-1,22,23,24,25,26,20,28,24,30,31,24};
	static int[] jumsu = {0,2,4,6,8,10,12,14,16,18,20,22,24,26,28,30,32,34,36,38,40,13,16,19,25,30,35,22,24,28,27,26};
	static int[] d = new int[10];
	static int[] sel = new int[10];
	static int result;

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		for(int i=0; i<10; i++) d[i] = sc.nextInt();
		perm(0);
		System.out.println(result);
	}

	static void perm(int cnt) {
		if(cnt==10) {
			start();
			return;
		}
		for(int i=0; i<4; i++) {
			sel[cnt] = i;
			perm(cnt+1);
		}
	}

	static void start() {
		int[] mal = new int[4];
		int sum = 0;
		for(int t=0; t<10; t++) {
			int p = mal[sel[t]];
			if(p==-1) return;
			int moved = 0;
			while(moved<d[t]) {
				if(p==-1) continue;
				if(moved==0 && p==5) p = 21;
				else if(moved==0 && p==10) p = 27;
				else if(moved==0 && p==15) p = 29;
				else p = red[p];
				moved++;
			}
			if(p!=-1) {
				for(int m : mal) if(m==p) return;
				sum += jumsu[p];
			}
			mal[sel[t]] = p;
		}
		result = Math.max(result, sum);
	}
}
